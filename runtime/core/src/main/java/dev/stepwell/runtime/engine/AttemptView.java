package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.local.Timekeeper;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.UUID;

/** An {@link Attempt} that works out its answers when it is asked. */
record AttemptView(Run run, CallPath path, long expiry) implements Attempt {
    private static final long LEAST_NANOS = 1_000_000;
    private static final long MOST_NANOS = Integer.MAX_VALUE * LEAST_NANOS;

    @Override
    public int number() {
        return path.attempt();
    }

    @Override
    public Duration remaining() {
        long left =
                expiry == Timekeeper.NEVER ? MOST_NANOS : expiry - run.clock().nanos();
        return Duration.ofNanos(Math.max(LEAST_NANOS, Math.min(left, MOST_NANOS)));
    }

    @Override
    public String idempotencyKey() {
        // Only the run id may hold a line break, so no two calls share this text.
        String name = run.flowName() + "\n" + path.withoutAttempts() + "\n" + run.id();
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).toString();
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
