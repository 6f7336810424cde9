package dev.stepwell.dsl.internal;

import java.time.Duration;
import java.util.List;

/**
 * The most calls of step methods, and the most nanoseconds in retry and polling waits, that something can take. Both
 * saturate at {@link Long#MAX_VALUE}.
 */
public record WorstCase(long calls, long waitNanos) {
    /** No call and no wait. */
    public static final WorstCase NONE = new WorstCase(0, 0);

    /** Past this many growing waits, the rest are bounded by the last one instead of being added one by one. */
    private static final int EXACT_WAITS = 10_000;

    /** Returns the worst case of a step, given that of its child flow, or {@link #NONE} if it has no child. */
    public static WorstCase ofStep(StepPolicy step, WorstCase child) {
        LoopPolicy loop = step.loop();
        long attempts = attempts(step);
        long waits = add(times(attempts, child.waitNanos), retryWaits(step));
        if (loop != null) {
            waits = add(waits, sum(loop.pause(), loop.max() - 1, 0));
        }
        if (step.undo() != null) {
            waits = add(waits, times(iterations(step), retryWaits(step.undo().helper())));
        }
        return new WorstCase(times(attempts, add(1, child.calls)), waits);
    }

    /** Adds up the worst cases of a workflow's steps. Of two steps that exclude each other, the worse one counts. */
    public static WorstCase ofFlow(List<StepPolicy> steps, List<WorstCase> shares) {
        WorstCase total = NONE;
        for (int i = 0; i < steps.size(); i++) {
            WorstCase share = shares.get(i);
            if (i + 1 < steps.size() && steps.get(i + 1).control().otherwise()) {
                WorstCase other = shares.get(++i);
                share = new WorstCase(Math.max(share.calls, other.calls), Math.max(share.waitNanos, other.waitNanos));
            }
            total = new WorstCase(add(total.calls, share.calls), add(total.waitNanos, share.waitNanos));
        }
        return total;
    }

    /** Returns the most attempts of a step, over all its iterations. */
    public static long attempts(StepPolicy step) {
        return iterations(step) + retries(step);
    }

    /** Returns {@link #waitNanos} as a duration; the longest that there is, if it has saturated. */
    public Duration waitTime() {
        return waitNanos == Long.MAX_VALUE ? Duration.ofSeconds(Long.MAX_VALUE) : Duration.ofNanos(waitNanos);
    }

    private static int iterations(StepPolicy step) {
        return step.loop() == null ? 1 : step.loop().max();
    }

    private static long retries(StepPolicy step) {
        RetryPolicy retry = step.retry();
        if (retry == null) {
            return 0;
        }
        long all = (long) iterations(step) * retry.max();
        return retry.budget() == null || step.loop() == null
                ? all
                : Math.min(all, retry.budget().of(iterations(step)));
    }

    private static long retryWaits(StepPolicy step) {
        RetryPolicy retry = step.retry();
        if (retry == null || retry.max() == 0) {
            return 0;
        }
        BackoffPolicy backoff = retry.backoff();
        long floor = retry.retryAfter() == null ? 0 : backoff.max().toNanos();
        // Waits never shrink, so a budget is at its worst when as few items as possible spend it.
        long retries = retries(step);
        long waits = add(
                times(retries / retry.max(), sum(backoff, retry.max(), floor)),
                sum(backoff, (int) (retries % retry.max()), floor));
        return retry.within() == null
                ? waits
                : Math.min(waits, times(iterations(step), retry.within().toNanos()));
    }

    /** Adds the upper bounds of the first {@code count} waits, each being at least {@code floor}. */
    private static long sum(BackoffPolicy backoff, int count, long floor) {
        long last = Math.max(floor, backoff.longest(Math.max(0, count - 1)));
        long total = 0;
        int n = 0;
        for (; n < Math.min(count, EXACT_WAITS); n++) {
            long wait = Math.max(floor, backoff.longest(n));
            if (wait == last) {
                break;
            }
            total = add(total, wait);
        }
        return add(total, times(count - n, last));
    }

    private static long add(long a, long b) {
        return a > Long.MAX_VALUE - b ? Long.MAX_VALUE : a + b;
    }

    private static long times(long a, long b) {
        return a != 0 && b > Long.MAX_VALUE / a ? Long.MAX_VALUE : a * b;
    }
}
