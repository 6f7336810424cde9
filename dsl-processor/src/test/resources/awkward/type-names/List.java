package types;

public class List {}
