package dev.stepwell.benchmarks.work;

import java.util.concurrent.CompletableFuture;

/** Stands for an API. Its calls cost next to nothing, so that the time measured is the caller's. */
public class Service {
    /** The one exception that calls throw. It has no stack trace and collects nothing. */
    public static final class Unavailable extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Unavailable() {
            super("unavailable", null, false, false);
        }
    }

    @SuppressWarnings("StaticAssignmentOfThrowable") // Making an exception would cost more than retrying it.
    private static final Unavailable UNAVAILABLE = new Unavailable();

    private int failures;
    private int polls;
    private long events;

    /** Is told of every call. */
    protected void called(String method, Object argument) {}

    /** Succeeds. */
    public int length(String text) {
        called("length", text);
        return text.length();
    }

    /** Succeeds, for the steps after the first. */
    public int next(int number) {
        called("next", number);
        return number + 1;
    }

    /** Fails twice, then succeeds. */
    public int failsTwice(String text) {
        failTimes(2, text);
        return length(text);
    }

    /** Fails once for a marked item. */
    public int flaky(String item) {
        if (isMarked(item)) {
            failTimes(1, item);
        }
        return length(item);
    }

    /** Always fails for a marked item. */
    public int broken(String item) {
        if (isMarked(item)) {
            throw failure(item);
        }
        return length(item);
    }

    /** Always fails for the item that ends a failing workload. */
    public int reserve(String item) {
        if (item.equals(Input.REFUSED)) {
            throw failure(item);
        }
        return length(item);
    }

    /** Undoes {@link #reserve}. */
    public void release(int reservation) {
        called("release", reservation);
    }

    /** Says "done" to every {@code count}th poll. */
    public boolean poll(int count) {
        called("poll", count);
        polls = polls + 1 == count ? 0 : polls + 1;
        return polls == 0;
    }

    /** Returns the page that follows page {@code after}, of {@code count}. */
    public Page page(int after, int count) {
        called("page", after);
        return new Page(after + 1, after + 1 == count);
    }

    /** Returns a future that is already complete. */
    public CompletableFuture<Integer> later(String item) {
        return CompletableFuture.completedFuture(length(item));
    }

    /** Takes 10 ms. */
    public int slow(String item) throws InterruptedException {
        Thread.sleep(10);
        return length(item);
    }

    /** Tells the two branches apart, and the items that fail from the others. */
    public static boolean isMarked(String item) {
        return item.charAt(0) == Input.MARK;
    }

    /** Counts an event, for a listener. */
    public void countEvent() {
        events++;
    }

    /** Returns the events counted. */
    public long events() {
        return events;
    }

    private void failTimes(int times, String argument) {
        if (failures++ < times) {
            throw failure(argument);
        }
        failures = 0;
    }

    private Unavailable failure(String argument) {
        called("failure", argument);
        return UNAVAILABLE;
    }
}
