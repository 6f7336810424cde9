package dev.stepwell.runtime.local;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Rings the real clock's alarms from one daemon thread, which ends when there are none. It looks at least once a
 * second, and is woken only for an alarm that is due before its next look: a call that beats its timeout wakes nobody.
 */
final class Watchdog implements Runnable {
    static final Watchdog INSTANCE = new Watchdog();

    private static final long LONGEST_NAP_NANOS = 1_000_000_000;

    private final AlarmQueue alarms = new AlarmQueue();
    private boolean running;
    private boolean usedSinceLastLook;
    private long nextLook;

    private Watchdog() {}

    synchronized void add(Alarm alarm) {
        if (!running) {
            Workers.daemon(this, "stepwell-watchdog").start();
            running = true;
        }
        alarms.add(alarm);
        usedSinceLastLook = true;
        if (alarm.time < nextLook) {
            nextLook = alarm.time;
            notifyAll();
        }
    }

    synchronized boolean remove(Alarm alarm) {
        return alarms.remove(alarm);
    }

    @Override
    public void run() {
        // Outside the lock, because an interrupt may have to close a channel.
        for (Alarm due = awaitDue(); due != null; due = awaitDue()) {
            due.ring();
        }
    }

    /** Returns the next alarm when it is due, or null when this thread is to end. */
    private synchronized @Nullable Alarm awaitDue() {
        while (usedSinceLastLook || alarms.nextTime() != Timekeeper.NEVER) {
            long now = Timekeeper.real().nanos();
            Alarm due = alarms.pollDue(now);
            if (due != null) {
                return due;
            }
            usedSinceLastLook = false;
            nextLook = Math.min(alarms.nextTime(), now + LONGEST_NAP_NANOS);
            try {
                while (now < nextLook) {
                    TimeUnit.NANOSECONDS.timedWait(this, nextLook - now);
                    now = Timekeeper.real().nanos();
                }
            } catch (InterruptedException e) {
                // Calls rely on their alarms, so this thread stays for as long as there are any.
            }
        }
        running = false;
        return null;
    }
}
