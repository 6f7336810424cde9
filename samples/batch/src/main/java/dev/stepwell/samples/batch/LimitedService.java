package dev.stepwell.samples.batch;

import dev.stepwell.samples.http.LocalServer;
import dev.stepwell.samples.http.Reply;
import dev.stepwell.samples.http.Request;
import java.util.function.LongSupplier;

/** Stands in for a geocoder that answers 429 to more than 8 requests at once, or more than 50 a second. */
final class LimitedService implements LocalServer.Handler {
    private static final int AT_ONCE = 8;
    private static final int PER_SECOND = 50;
    private static final long LATENCY_MILLIS = 100;

    private final LongSupplier nanoTime;
    private long refilledAt;
    private double tokens = PER_SECOND;
    private int inFlight;
    private int busiest;
    private int refused;

    LimitedService(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        refilledAt = nanoTime.getAsLong();
    }

    @Override
    public Reply handle(Request request) throws InterruptedException {
        if (!enter()) {
            return Reply.tooManyRequests(1);
        }
        try {
            Thread.sleep(LATENCY_MILLIS);
            return Reply.ok("place of " + request.body());
        } finally {
            leave();
        }
    }

    /** Admits a request if there is room for it, and a token in a bucket that holds one second's worth. */
    synchronized boolean enter() {
        long now = nanoTime.getAsLong();
        tokens = Math.min(PER_SECOND, tokens + (now - refilledAt) / 1e9 * PER_SECOND);
        refilledAt = now;
        if (inFlight == AT_ONCE || tokens < 1) {
            refused++;
            return false;
        }
        tokens--;
        busiest = Math.max(busiest, ++inFlight);
        return true;
    }

    synchronized void leave() {
        inFlight--;
    }

    synchronized int busiest() {
        return busiest;
    }

    synchronized int refused() {
        return refused;
    }
}
