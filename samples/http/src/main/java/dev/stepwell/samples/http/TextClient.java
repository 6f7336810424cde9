package dev.stepwell.samples.http;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Optional;

/** Exchanges text with one service, and turns its error statuses into exceptions that a retry can tell apart. */
public final class TextClient {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI service;

    public TextClient(URI service) {
        this.service = service;
    }

    public String get(String path) throws IOException, InterruptedException {
        return send(request(path));
    }

    public String post(String path, String body) throws IOException, InterruptedException {
        return send(request(path).POST(BodyPublishers.ofString(body)));
    }

    /** Posts what the service must do only once, however often it is sent with this key. */
    public String postOnce(String path, String body, String idempotencyKey) throws IOException, InterruptedException {
        return send(
                request(path).header(Request.IDEMPOTENCY_KEY, idempotencyKey).POST(BodyPublishers.ofString(body)));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(service.resolve(path));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = http.send(request.build(), BodyHandlers.ofString());
        int status = response.statusCode();
        if (status / 100 == 2) {
            return response.body();
        }
        String message = "HTTP " + status + ": " + response.body();
        if (status == 429 || status >= 500) {
            // The header may also hold a date, which is left to the backoff.
            Optional<Duration> retryAfter = response.headers()
                    .firstValue(Reply.RETRY_AFTER)
                    .filter(value -> value.matches("[0-9]{1,9}"))
                    .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)));
            throw new BusyException(message, retryAfter.orElse(null));
        }
        throw new RejectedException(message);
    }
}
