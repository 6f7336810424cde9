package dev.stepwell.samples.batch;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.samples.http.BusyException;
import dev.stepwell.samples.http.TextClient;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Looks up addresses as fast as the service allows: 8 at once and 50 a second. */
@Workflow(input = Geocoding.Addresses.class, maxCalls = 550, deadline = "5m")
public record Geocoding(TextClient http) {
    public record Addresses(List<String> addresses) {}

    @Step("places")
    @Loop(items = "addresses", max = 500, concurrency = 8)
    @RateLimit("50/s")
    @Timeout("10s")
    @Retry(max = 2, on = BusyException.class, retryAfter = "askedFor", budget = "10%")
    String locate(String address) throws IOException, InterruptedException {
        return http.post("/places", address);
    }

    Optional<Duration> askedFor(BusyException busy) {
        return busy.retryAfter();
    }
}
