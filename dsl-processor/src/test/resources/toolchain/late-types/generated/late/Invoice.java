package late;

public record Invoice(int total) {}
