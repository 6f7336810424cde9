public class Keys {}
