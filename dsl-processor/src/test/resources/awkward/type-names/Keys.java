package types;

public class Keys {}
