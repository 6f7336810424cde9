package dev.stepwell.conformance.stress;

import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.VirtualClock;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Decides from a seed what each call of one run does, and keeps the books on it. */
final class Chaos {
    private static final Duration LEAST_TIME_LEFT = Duration.ofMillis(1);

    /** The step of each name that was called, and how often it was. */
    final Map<String, String> steps = new ConcurrentHashMap<>();

    final Map<String, Integer> calls = new ConcurrentHashMap<>();
    final Set<String> returned = ConcurrentHashMap.newKeySet();

    /** The calls that returned before any timeout or deadline; only virtual time can tell. */
    final Set<String> inTime = ConcurrentHashMap.newKeySet();

    /** The virtual times of the calls that have a rate limit. */
    final List<Long> limitedAt = new CopyOnWriteArrayList<>();

    final Map<String, Integer> undos = new ConcurrentHashMap<>();
    final List<String> faults = new CopyOnWriteArrayList<>();
    final AtomicInteger methodCalls = new AtomicInteger();
    final AtomicInteger running = new AtomicInteger();
    final AtomicInteger tidied = new AtomicInteger();
    final CompletableFuture<Runnable> canceller = new CompletableFuture<>();
    volatile boolean cancelling;

    private final Map<String, Integer> inFlight = new ConcurrentHashMap<>();
    private final long seed;
    private final FlowClock clock;
    private final double trouble;
    private final int cancelAt;

    Chaos(long seed, FlowClock clock) {
        this.seed = seed;
        this.clock = clock;
        this.trouble = dice("trouble").nextDouble() * 0.4;
        this.cancelAt = dice("cancel").nextInt(120);
    }

    SplittableRandom dice(String question) {
        return new SplittableRandom(seed << 32 ^ question.hashCode());
    }

    boolean heads(String question) {
        return dice("heads " + question).nextInt(4) > 0;
    }

    Storm.Batch batch(String name) {
        count();
        return input(name);
    }

    Storm.Batch input(String name) {
        return new Storm.Batch(
                name,
                IntStream.range(0, dice(name).nextInt(5))
                        .mapToObj(i -> name + "/" + i)
                        .toList());
    }

    String call(String step, String name, Attempt attempt) throws Exception {
        boolean flagged = Thread.currentThread().isInterrupted();
        check(!flagged || cancelling || !hasTime(attempt), "an interrupt leaked into " + name);
        check(tidied.get() == 0, name + " began after the always step");
        check(!returned.contains(name) || step.equals("timed"), name + " was called again after it had succeeded");
        steps.put(name, step);
        if (step.equals("timed") && clock instanceof VirtualClock) {
            limitedAt.add(clock.nanos());
        }
        calls.merge(name, 1, Integer::sum);
        running.incrementAndGet();
        int most = Map.of("timed", 2, "kept", 3, "held", 12).getOrDefault(step, 1);
        check(inFlight.merge(step, 1, Integer::sum) <= most, "too many calls of " + step + " at once");
        try {
            count();
            play(dice(name + "#" + attempt.number()));
            returned.add(name);
            if (hasTime(attempt)) {
                inTime.add(name);
            }
            return name;
        } finally {
            inFlight.merge(step, -1, Integer::sum);
            running.decrementAndGet();
        }
    }

    void undo(String name) {
        check(!Thread.currentThread().isInterrupted() || cancelling, "an interrupt leaked into the undo of " + name);
        check(tidied.get() == 0, name + " was undone after the always step");
        undos.merge(name, 1, Integer::sum);
    }

    void tidy() {
        methodCalls.incrementAndGet();
        check(running.get() == 0, "a call outlived its step");
        tidied.incrementAndGet();
    }

    private void play(SplittableRandom dice) throws Exception {
        // Whole and half milliseconds, so that calls often end just as a timeout fires.
        Duration time = Duration.ofNanos(500_000L * dice.nextInt(dice.nextInt(20) == 0 ? 30 : 6));
        boolean stubborn = dice.nextInt(4) == 0;
        try {
            clock.sleep(dice.nextBoolean() ? time : Duration.ZERO);
        } catch (InterruptedException e) {
            if (!stubborn) {
                throw e;
            }
            Thread.currentThread().interrupt();
        }
        if (dice.nextDouble() < trouble) {
            throw dice.nextBoolean() ? new IOException() : new IllegalStateException();
        }
    }

    /** Counts a call of a step's method, and cancels the run at the one that the seed picks. */
    private void count() {
        if (methodCalls.getAndIncrement() == cancelAt) {
            cancel();
        }
    }

    void cancel() {
        cancelling = true;
        var unused = canceller.thenAccept(Runnable::run);
    }

    private boolean hasTime(Attempt attempt) {
        return clock instanceof VirtualClock && attempt.remaining().compareTo(LEAST_TIME_LEFT) > 0;
    }

    private void check(boolean holds, String fault) {
        if (!holds) {
            faults.add(fault);
        }
    }
}
