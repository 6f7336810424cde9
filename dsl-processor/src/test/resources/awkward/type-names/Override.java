package types;

public class Override {}
