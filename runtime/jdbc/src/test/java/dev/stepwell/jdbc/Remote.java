package dev.stepwell.jdbc;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;

/** A service whose calls are logged by name, and follow a script. */
final class Remote {
    /** Ends a run on the spot, with nothing recorded of the call in flight. */
    static final class Crash extends Error {
        private static final long serialVersionUID = 1;
    }

    interface Act {
        void perform() throws Exception;
    }

    static final Act FAIL = () -> {
        throw new IOException("down", new IllegalStateException("why\0"));
    };
    static final Act CRASH = () -> {
        throw new Crash();
    };

    private final List<String> calls = new ArrayList<>();
    private final Map<String, Deque<Act>> script = new HashMap<>();
    private final Semaphore blocked = new Semaphore(0);

    /** Scripts the next calls of a name; those after them succeed. */
    synchronized Remote on(String name, Act... acts) {
        script.computeIfAbsent(name, unused -> new ArrayDeque<>()).addAll(List.of(acts));
        return this;
    }

    /** Returns an act that waits for the latch or an interrupt. */
    Act block(CountDownLatch until) {
        return () -> {
            blocked.release();
            until.await();
        };
    }

    Act block() {
        return block(new CountDownLatch(1));
    }

    void awaitBlocked(int count) throws InterruptedException {
        blocked.acquire(count);
    }

    String call(String name) throws Exception {
        Act act;
        synchronized (this) {
            calls.add(name);
            act = script.getOrDefault(name, new ArrayDeque<>()).poll();
        }
        if (act != null) {
            act.perform();
        }
        return name.toUpperCase(Locale.ROOT);
    }

    /** Returns the calls since this was last asked. */
    synchronized List<String> takeCalls() {
        List<String> taken = List.copyOf(calls);
        calls.clear();
        return taken;
    }
}
