package types;

public class CallNode {}
