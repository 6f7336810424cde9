package dev.stepwell.samples.http;

import java.util.Map;

/** What a {@link LocalServer} answers. */
public record Reply(int status, String body, Map<String, String> headers) {
    static final String RETRY_AFTER = "Retry-After";

    public static Reply ok(String body) {
        return of(200, body);
    }

    public static Reply of(int status, String body) {
        return new Reply(status, body, Map.of());
    }

    public static Reply unavailable() {
        return of(503, "unavailable");
    }

    public static Reply tooManyRequests(int retryAfterSeconds) {
        return new Reply(429, "too many requests", Map.of(RETRY_AFTER, String.valueOf(retryAfterSeconds)));
    }

    public static Reply notFound() {
        return of(404, "not found");
    }
}
