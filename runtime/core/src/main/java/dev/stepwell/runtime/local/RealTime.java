package dev.stepwell.runtime.local;

import java.util.concurrent.locks.LockSupport;

/** The monotonic clock, anchored to the wall clock so that another process can go on from its readings. */
final class RealTime extends Timekeeper {
    static final RealTime INSTANCE = new RealTime();

    private static final long ORIGIN = System.currentTimeMillis() * 1_000_000 - System.nanoTime();

    private RealTime() {}

    @Override
    public long nanos() {
        return ORIGIN + System.nanoTime();
    }

    @Override
    void sleepUntil(long time) throws InterruptedException {
        while (!Thread.interrupted()) {
            long left = time - nanos();
            if (left <= 0) {
                return;
            }
            LockSupport.parkNanos(left);
        }
        throw new InterruptedException();
    }

    @Override
    void arm(Alarm alarm) {
        Watchdog.INSTANCE.add(alarm);
    }

    @Override
    boolean remove(Alarm alarm) {
        return Watchdog.INSTANCE.remove(alarm);
    }
}
