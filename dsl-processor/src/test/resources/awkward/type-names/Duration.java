package types;

public class Duration {}
