package types;

public class Outcome {}
