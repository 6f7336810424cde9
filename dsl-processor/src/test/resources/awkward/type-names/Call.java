package types;

public class Call {}
