package golden;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.Outcome;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Branches, guards, a fallback and undos. */
@Workflow(input = Checkout.Cart.class, output = "receipt")
@Retry(max = 2, on = IOException.class, retryAfter = "hint")
public interface Checkout {
    record Cart(Customer customer, Map<String, Integer> lines) {}

    record Customer(String id, boolean member) {}

    Optional<Duration> hint(FileNotFoundException missing);

    @Step(value = "reserved", parallel = "prepare")
    @Loop(items = "lines", max = 100)
    @Undo("release")
    String reserve(Map.Entry<String, Integer> line, Attempt attempt) throws IOException;

    @Retry(max = 5, backoff = @Backoff(initial = "250ms", multiplier = 1.5, jitter = Jitter.FULL))
    @Timeout("5s")
    void release(Optional<String> reservation, Attempt attempt);

    @Step(parallel = "prepare")
    @Timeout("2s")
    @CircuitBreaker(failures = 3)
    @Fallback("flatRate")
    CompletionStage<Long> shipping(@Key("customer.id") String customerId);

    long flatRate(Exception error);

    @Step(value = "total", when = "isMember")
    long memberPrice(List<String> reserved, long shipping);

    @Step(value = "total", unless = "isMember")
    long listPrice(List<String> reserved, long shipping);

    boolean isMember(@Key("customer.member") boolean member);

    @Step("receipt")
    @RateLimit(value = "10/s", burst = 5, name = "payments")
    String charge(long total) throws IOException;

    @Step(optional = true)
    @Nullable String thank(String receipt);

    @Step(always = true)
    void audit(Customer customer, Outcome<String> receipt);
}
