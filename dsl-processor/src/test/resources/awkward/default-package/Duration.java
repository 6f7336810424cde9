public class Duration {}
