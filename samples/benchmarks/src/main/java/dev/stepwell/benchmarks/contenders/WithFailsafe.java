package dev.stepwell.benchmarks.contenders;

import dev.failsafe.CircuitBreaker;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.RateLimiter;
import dev.failsafe.RetryPolicy;
import dev.failsafe.Timeout;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Failsafe. */
public final class WithFailsafe extends RetryingCode {
    private final FailsafeExecutor<Object> retry =
            Failsafe.with(RetryPolicy.builder().withMaxRetries(RETRIES).build());

    public WithFailsafe(Service service) {
        super(service);
    }

    @Override
    <T> T retry(Supplier<T> call) {
        return retry.get(call::get);
    }

    @Override
    RetryingCode rebuilt() {
        return new WithFailsafe(service);
    }

    @Override
    public @Nullable Task task(Workload workload) {
        return switch (workload) {
            case TIMEOUT ->
                through(retry.compose(Timeout.builder(TIMEOUT).withInterrupt().build()));
            case GUARDS ->
                through(retry.compose(
                                CircuitBreaker.builder().withFailureThreshold(5).build())
                        .compose(RateLimiter.burstyBuilder(1_000_000_000, Duration.ofSeconds(1))
                                .build()));
            default -> super.task(workload);
        };
    }

    private Task through(FailsafeExecutor<Object> policies) {
        return input -> policies.get(() -> service.length(input.text()));
    }
}
