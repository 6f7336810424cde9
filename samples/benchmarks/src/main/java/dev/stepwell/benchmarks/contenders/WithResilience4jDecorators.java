package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import io.github.resilience4j.retry.Retry;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Resilience4j, through functions decorated in advance. Neither of its two forms is always the faster. */
public record WithResilience4jDecorators(Service service) implements Solutions {
    @Override
    public @Nullable Task task(Workload workload) {
        Retry retry = WithResilience4j.newRetry();
        if (workload != workload.withoutListener()) {
            retry.getEventPublisher().onEvent(event -> service.countEvent());
        }
        return switch (workload.withoutListener()) {
            case CALL, THREADS, RUN -> once(Retry.decorateFunction(retry, service::length));
            case RETRY -> once(Retry.decorateFunction(retry, service::failsTwice));
            case GUARDS -> once(Retry.decorateFunction(retry, guarded()));
            case LOOP -> each(Retry.decorateFunction(retry, service::length));
            case FLAKY_LOOP -> each(Retry.decorateFunction(retry, service::flaky));
            case CHAIN ->
                chain(Retry.decorateFunction(retry, service::length), Retry.decorateFunction(retry, service::next));
            default -> null;
        };
    }

    private Function<String, Integer> guarded() {
        RateLimiter limiter = RateLimiter.of(
                "limiter",
                RateLimiterConfig.custom()
                        .limitForPeriod(1_000_000_000)
                        .limitRefreshPeriod(Duration.ofSeconds(1))
                        .build());
        return CircuitBreaker.decorateFunction(
                CircuitBreaker.ofDefaults("breaker"), RateLimiter.decorateFunction(limiter, service::length));
    }

    private static Task once(Function<String, Integer> call) {
        return input -> call.apply(input.text());
    }

    private static Task each(Function<String, Integer> call) {
        return input -> RetryingCode.each(input, call);
    }

    private static Task chain(Function<String, Integer> first, Function<Integer, Integer> next) {
        return input -> {
            Integer value = first.apply(input.text());
            for (int step = 2; step <= 10; step++) {
                value = next.apply(value);
            }
            return value;
        };
    }
}
