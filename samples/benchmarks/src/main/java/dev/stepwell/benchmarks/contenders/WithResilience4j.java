package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import io.github.resilience4j.timelimiter.TimeLimiter;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Resilience4j, through its {@code execute} methods. */
public final class WithResilience4j extends RetryingCode {
    private final Retry retry = newRetry();

    public WithResilience4j(Service service) {
        super(service);
    }

    static Retry newRetry() {
        return Retry.of(
                "retry",
                RetryConfig.custom()
                        .maxAttempts(RETRIES + 1)
                        .waitDuration(Duration.ZERO)
                        .build());
    }

    @Override
    <T> T retry(Supplier<T> call) {
        return retry.executeSupplier(call);
    }

    @Override
    RetryingCode rebuilt() {
        return new WithResilience4j(service);
    }

    @Override
    public @Nullable Task task(Workload workload) {
        return workload == Workload.TIMEOUT ? timed() : super.task(workload);
    }

    private Task timed() {
        TimeLimiter limiter = TimeLimiter.of(TIMEOUT);
        ExecutorService worker = Executors.newSingleThreadExecutor(RetryingCode::daemon);
        return input -> retry.executeCallable(
                () -> limiter.executeFutureSupplier(() -> worker.submit(() -> service.length(input.text()))));
    }
}
