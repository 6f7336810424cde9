package types;

public class String {}
