package types;

public class Object {}
