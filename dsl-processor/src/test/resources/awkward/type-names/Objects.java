package types;

public class Objects {}
