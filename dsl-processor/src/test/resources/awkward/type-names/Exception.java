package types;

public class Exception {}
