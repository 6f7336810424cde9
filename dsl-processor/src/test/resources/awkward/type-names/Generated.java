package types;

public class Generated {}
