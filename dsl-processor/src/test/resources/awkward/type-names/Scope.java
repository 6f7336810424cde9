package types;

public class Scope {}
