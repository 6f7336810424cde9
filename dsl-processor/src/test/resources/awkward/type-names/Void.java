package types;

public class Void {}
