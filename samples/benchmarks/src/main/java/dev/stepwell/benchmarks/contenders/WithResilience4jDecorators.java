package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Input;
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
import java.util.function.Supplier;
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
            case ITEMS, NODES, POLLING, SUBFLOWS, BRANCHES, UNDO, ASYNC, FAILING ->
                new Around(service, retry).task(workload);
            default -> null;
        };
    }

    /** The plain Java that other libraries get too, around decorated functions. */
    private static final class Around extends RetryingCode {
        private final Retry retry;
        private final Function<String, Integer> length;
        private final Function<Integer, Integer> next;
        private final Function<String, Integer> await;
        private final Function<Input, Boolean> poll;
        private final Function<String, Integer> reserve;

        Around(Service service, Retry retry) {
            super(service);
            this.retry = retry;
            this.length = Retry.decorateFunction(retry, service::length);
            this.next = Retry.decorateFunction(retry, service::next);
            this.await =
                    Retry.decorateFunction(retry, item -> service.later(item).join());
            this.poll = Retry.decorateFunction(retry, input -> service.poll(input.count()));
            this.reserve = Retry.decorateFunction(retry, service::reserve);
        }

        @Override
        <T> T retry(Supplier<T> call) {
            return retry.executeSupplier(call);
        }

        @Override
        RetryingCode rebuilt() {
            return new Around(service, WithResilience4j.newRetry());
        }

        @Override
        public Integer length(String text) {
            return length.apply(text);
        }

        @Override
        Integer next(int number) {
            return next.apply(number);
        }

        @Override
        Integer await(String item) {
            return await.apply(item);
        }

        @Override
        Boolean pollOnce(Input input) {
            return poll.apply(input);
        }

        @Override
        Integer reserve(String item) {
            return reserve.apply(item);
        }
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
