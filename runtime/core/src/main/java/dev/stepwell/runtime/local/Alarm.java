package dev.stepwell.runtime.local;

import org.jspecify.annotations.Nullable;

/** Interrupts the thread that set it, unless that thread disarms it first. The interrupt never outlives the alarm. */
public final class Alarm {
    static final Alarm NONE = new Alarm(Timekeeper.real(), Timekeeper.NEVER, null);

    final long time;

    /** Where this stands in its queue, or -1. */
    int position = -1;

    private final Timekeeper clock;
    private final @Nullable Thread thread;
    private final long ringsBefore = Interrupts.sent();
    private boolean disarmed;
    private long ring = Interrupts.NONE;

    Alarm(Timekeeper clock, long time, @Nullable Thread thread) {
        this.thread = thread;
        this.clock = clock;
        this.time = time;
    }

    /** Returns whether the time was up, and clears the interrupt that said so. Only the alarm's thread may call it. */
    public boolean disarm() {
        if (time == Timekeeper.NEVER || clock.remove(this)) {
            return false;
        }
        synchronized (this) {
            disarmed = true;
            if (ring != Interrupts.NONE) {
                Interrupts.withdraw(ring, ringsBefore);
            }
        }
        return true;
    }

    synchronized void ring() {
        if (!disarmed && thread != null) {
            ring = Interrupts.send(thread);
        }
    }
}
