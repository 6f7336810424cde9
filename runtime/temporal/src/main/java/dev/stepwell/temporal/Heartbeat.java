package dev.stepwell.temporal;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.local.Lane;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCanceledException;
import io.temporal.client.ActivityCompletionException;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells the server from another thread that a call is alive, and stops the call if the answer says so. */
final class Heartbeat implements AutoCloseable {
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(4, Daemons::create);

    static {
        TIMER.setRemoveOnCancelPolicy(true);
        TIMER.setKeepAliveTime(1, TimeUnit.MINUTES);
        TIMER.allowCoreThreadTimeOut(true);
    }

    private final Future<?> beats;
    private volatile @Nullable ActivityCompletionException end;

    /** Starts to beat. A call that is shorter than the period costs no request. */
    Heartbeat(ActivityExecutionContext context, Duration period, Lane lane) {
        beats = TIMER.scheduleWithFixedDelay(
                () -> beat(context, lane), period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Returns whether the run asked for the call to stop. The SDK's own timeout has the same class, and a cause. */
    boolean isCancelled() {
        return end instanceof ActivityCanceledException cancelled && cancelled.getCause() == null;
    }

    /** Returns whether the call was stopped because this worker can no longer answer for it. */
    boolean isLost() {
        return end != null && !isCancelled();
    }

    @Override
    public void close() {
        beats.cancel(false);
    }

    /** Goes on after a stop, as a call that is slow to end is still alive. */
    private void beat(ActivityExecutionContext context, Lane lane) {
        try {
            context.heartbeat(null);
        } catch (ActivityCompletionException e) {
            if (end == null) {
                end = e;
                lane.stop(Reason.CANCELLED);
            }
        }
    }
}
