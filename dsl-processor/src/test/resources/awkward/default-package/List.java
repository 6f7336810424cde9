public class List {}
