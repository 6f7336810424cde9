package types;

public class Optional {}
