package dev.stepwell.samples.http;

/** What a {@link LocalServer} was asked. The idempotency key is empty if the client sent none. */
public record Request(String path, String body, String idempotencyKey) {
    static final String IDEMPOTENCY_KEY = "Idempotency-Key";
}
