package late;

public class Overdue extends Exception {}
