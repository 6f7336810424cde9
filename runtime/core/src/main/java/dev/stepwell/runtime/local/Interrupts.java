package dev.stepwell.runtime.local;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * The interrupts that alarms have sent and not yet withdrawn. A thread has one flag for all of them, and its alarms nest
 * when a step runs a node or a flow of its own. So clearing an inner alarm's interrupt must not lose an outer one's.
 */
final class Interrupts {
    /** Stands for an interrupt that was not sent. */
    static final long NONE = 0;

    private static final AtomicLong SENT = new AtomicLong();
    private static final Map<Thread, List<Long>> STANDING = new ConcurrentHashMap<>();

    private Interrupts() {}

    /** Returns the number of the last interrupt that was sent to any thread. */
    static long sent() {
        return SENT.get();
    }

    /** Interrupts a thread, and returns the number by which to {@link #withdraw} that, or {@link #NONE}. */
    static long send(Thread thread) {
        long number = SENT.incrementAndGet();
        List<Long> standing = STANDING.compute(thread, (same, before) -> {
            // An interrupt that no alarm sent is somebody's cancellation, and must not be cleared as ours.
            if (before == null && thread.isInterrupted()) {
                return null;
            }
            thread.interrupt();
            return Stream.concat(before == null ? Stream.empty() : before.stream(), Stream.of(number))
                    .toList();
        });
        return standing == null ? NONE : number;
    }

    /** Clears the current thread's flag, unless another alarm has interrupted it since interrupt {@code since}. */
    static void withdraw(long number, long since) {
        STANDING.computeIfPresent(Thread.currentThread(), (thread, standing) -> {
            List<Long> others =
                    standing.stream().filter(other -> other != number).toList();
            if (others.stream().anyMatch(other -> other > since)) {
                thread.interrupt();
            } else {
                Thread.interrupted();
            }
            return others.isEmpty() ? null : others;
        });
    }
}
