package dev.stepwell.temporal;

import dev.stepwell.json.ValueCodec;
import io.temporal.client.WorkflowClient;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;

/** What a {@link TemporalHost} was built with. */
record Settings(
        WorkflowClient client,
        String taskQueue,
        ValueCodec codec,
        TemporalLimits limits,
        Duration heartbeatTimeout,
        WorkerOptions workerOptions) {
    /** Listeners run on the workflow's threads, and the SDK's one second would make that a rule for them. */
    private static final long DEADLOCK_MILLIS = 10_000;

    /** Returns how often a running call asks whether it is to stop. */
    Duration beat() {
        return throttle().dividedBy(2);
    }

    /** Returns the user's options, set up so that calls hear of a cancellation soon and outlast a graceful shutdown. */
    WorkerOptions.Builder tunedOptions() {
        return WorkerOptions.newBuilder(workerOptions)
                .setMaxHeartbeatThrottleInterval(throttle())
                .setAllowActivityHeartbeatDuringShutdown(true)
                .setDefaultDeadlockDetectionTimeout(
                        Math.max(DEADLOCK_MILLIS, workerOptions.getDefaultDeadlockDetectionTimeout()));
    }

    private Duration throttle() {
        Duration ours = heartbeatTimeout.dividedBy(5);
        Duration theirs = workerOptions.getMaxHeartbeatThrottleInterval();
        return theirs == null || theirs.isZero() || ours.compareTo(theirs) < 0 ? ours : theirs;
    }
}
