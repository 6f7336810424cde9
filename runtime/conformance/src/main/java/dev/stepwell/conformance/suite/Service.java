package dev.stepwell.conformance.suite;

import dev.stepwell.conformance.Harness;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * The outside world that steps call. A call has a name, and answers with it in upper case unless the case has scripted
 * something else for that name.
 */
final class Service {
    /** Only a broken host makes a case wait this long. */
    static final long PATIENCE_SECONDS = 60;

    private final Harness harness;
    private final List<String> calls = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, Script> scripts = new ConcurrentHashMap<>();
    private final List<String> interrupted = new CopyOnWriteArrayList<>();
    private final Semaphore blocked = new Semaphore(0);
    private volatile Script otherwise = number -> {};
    private int running;
    private int peak;

    /** What happens in a call before it answers. */
    interface Script {
        /** Plays the call with this number, which counts the calls of one name from 1. */
        void play(int number) throws Exception;
    }

    Service(Harness harness) {
        this.harness = harness;
    }

    String call(String name) throws Exception {
        int number = enter(name);
        try {
            scripts.getOrDefault(name, otherwise).play(number);
            return name.toUpperCase(Locale.ROOT);
        } catch (InterruptedException e) {
            interrupted.add(name);
            throw e;
        } finally {
            leave();
        }
    }

    /** Makes a call, and answers with how many of that name there have been. */
    int next(String name) throws Exception {
        call(name);
        return count(name);
    }

    void on(String name, Script script) {
        scripts.put(name, script);
    }

    /** Scripts every name that has no script of its own. */
    void onOthers(Script script) {
        otherwise = script;
    }

    /** Makes every call of these names throw an {@code IOException} with a message such as {@code a #1}. */
    void fail(String... names) {
        for (String name : names) {
            failFirst(Integer.MAX_VALUE, name);
        }
    }

    void failFirst(int times, String name) {
        on(name, number -> {
            if (number <= times) {
                throw new IOException(name + " #" + number);
            }
        });
    }

    /** Makes the first calls throw these, in turn. */
    void raise(String name, Exception... errors) {
        on(name, number -> {
            if (number <= errors.length) {
                throw errors[number - 1];
            }
        });
    }

    void take(String name, Duration duration) {
        on(name, number -> harness.sleep(duration));
    }

    /** Makes the first calls outlast every timeout and deadline. */
    void hangFirst(int times, String name) {
        on(name, number -> {
            if (number <= times) {
                harness.sleep(Duration.ofDays(1));
            }
        });
    }

    /** Makes calls wait for an interrupt, while virtual time stands still. */
    void block(String... names) {
        for (String name : names) {
            on(name, number -> awaitInterrupt());
        }
    }

    void awaitInterrupt() throws InterruptedException {
        blocked.release();
        TimeUnit.SECONDS.sleep(PATIENCE_SECONDS);
        throw new AssertionError("the call was never interrupted");
    }

    void awaitBlocked(int count) throws InterruptedException {
        if (!blocked.tryAcquire(count, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw new AssertionError("fewer than " + count + " calls blocked, after " + calls());
        }
    }

    /** Makes each of these calls wait until all of them have begun. */
    void meet(String... names) {
        CountDownLatch all = new CountDownLatch(names.length);
        for (String name : names) {
            on(name, number -> {
                all.countDown();
                await(all);
            });
        }
    }

    static void await(CountDownLatch latch) throws InterruptedException {
        if (!latch.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw new AssertionError("what the call waited for never happened");
        }
    }

    /** Returns the names of the calls, in the order in which they began. */
    synchronized List<String> calls() {
        return List.copyOf(calls);
    }

    synchronized int count(String name) {
        return counts.getOrDefault(name, 0);
    }

    List<String> interrupted() {
        return List.copyOf(interrupted);
    }

    synchronized int running() {
        return running;
    }

    /** Returns the most calls that were in flight at once. */
    synchronized int peak() {
        return peak;
    }

    private synchronized int enter(String name) {
        calls.add(name);
        peak = Math.max(peak, ++running);
        return counts.merge(name, 1, Integer::sum);
    }

    private synchronized void leave() {
        running--;
    }
}
