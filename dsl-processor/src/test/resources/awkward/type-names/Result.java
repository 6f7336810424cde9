package types;

public record Result(java.util.List<java.lang.String> texts, String own, Duration duration) {}
