public record Result(java.util.List<String> texts, Duration duration) {}
