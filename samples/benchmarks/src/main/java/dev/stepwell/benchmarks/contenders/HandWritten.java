package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** No library. */
public final class HandWritten extends RetryingCode {
    public HandWritten(Service service) {
        super(service);
    }

    @Override
    <T> T retry(Supplier<T> call) {
        for (int retries = 0; ; retries++) {
            try {
                return call.get();
            } catch (RuntimeException e) {
                if (retries == RETRIES) {
                    throw e;
                }
            }
        }
    }

    /** Spells the retry out, because a lambda would be most of the cold start. */
    @Override
    public Integer length(String text) {
        for (int retries = 0; ; retries++) {
            try {
                return service.length(text);
            } catch (RuntimeException e) {
                if (retries == RETRIES) {
                    throw e;
                }
            }
        }
    }

    @Override
    RetryingCode rebuilt() {
        return new HandWritten(service);
    }

    @Override
    public @Nullable Task task(Workload workload) {
        return switch (workload) {
            case TIMEOUT -> timed();
            case GUARDS -> guarded();
            case POOL -> pooled();
            case RUN -> super.task(Workload.CALL);
            case LINEAR, RETAINED -> super.task(Workload.LOOP);
            default -> super.task(workload);
        };
    }

    private Task timed() {
        var timer = new ScheduledThreadPoolExecutor(1, RetryingCode::daemon);
        timer.setRemoveOnCancelPolicy(true);
        return input -> retry(() -> {
            Future<?> alarm =
                    timer.schedule(Thread.currentThread()::interrupt, TIMEOUT.toNanos(), TimeUnit.NANOSECONDS);
            try {
                return service.length(input.text());
            } finally {
                alarm.cancel(false);
            }
        });
    }

    /** The least that a breaker and a limiter of one call a nanosecond can do while neither holds a call back. */
    private Task guarded() {
        var failures = new AtomicInteger();
        var due = new AtomicLong(System.nanoTime());
        return input -> retry(() -> {
            if (failures.get() >= 5) {
                throw new IllegalStateException("the breaker is open");
            }
            long now = System.nanoTime();
            LockSupport.parkNanos(due.updateAndGet(last -> Math.max(last + 1, now)) - now - 1_000_000);
            try {
                int length = service.length(input.text());
                if (failures.get() != 0) {
                    failures.set(0);
                }
                return length;
            } catch (RuntimeException e) {
                failures.incrementAndGet();
                throw e;
            }
        });
    }

    private Task pooled() {
        ExecutorService pool = Executors.newFixedThreadPool(100, RetryingCode::daemon);
        return input -> {
            List<Future<Integer>> futures = new ArrayList<>();
            for (String item : input.items()) {
                futures.add(pool.submit(() -> service.slow(item)));
            }
            List<Integer> values = new ArrayList<>();
            for (Future<Integer> future : futures) {
                values.add(future.get());
            }
            return values;
        };
    }
}
