package dev.stepwell.runtime.local;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Alarms, earliest first. Nearly all are removed before they are due, which takes {@code PriorityQueue} a search, so
 * this is a binary heap whose elements know their position. It is not thread-safe.
 */
final class AlarmQueue {
    private final List<Alarm> heap = new ArrayList<>();

    void add(Alarm alarm) {
        heap.add(alarm);
        settle(alarm, heap.size() - 1);
    }

    boolean remove(Alarm alarm) {
        int position = alarm.position;
        if (position < 0) {
            return false;
        }
        Alarm last = heap.remove(heap.size() - 1);
        if (position < heap.size()) {
            settle(last, position);
        }
        alarm.position = -1;
        return true;
    }

    long nextTime() {
        return heap.isEmpty() ? Timekeeper.NEVER : heap.get(0).time;
    }

    @Nullable
    Alarm pollDue(long now) {
        if (nextTime() > now) {
            return null;
        }
        Alarm due = heap.get(0);
        remove(due);
        return due;
    }

    /** Moves a gap up or down the heap to where the alarm belongs, and puts it there. */
    private void settle(Alarm alarm, int start) {
        int gap = start;
        while (gap > 0 && heap.get((gap - 1) / 2).time > alarm.time) {
            gap = fill(gap, heap.get((gap - 1) / 2));
        }
        for (int child = 2 * gap + 1; child < heap.size(); child = 2 * gap + 1) {
            boolean right = child + 1 < heap.size() && heap.get(child + 1).time < heap.get(child).time;
            Alarm earlier = heap.get(right ? child + 1 : child);
            if (earlier.time >= alarm.time) {
                break;
            }
            gap = fill(gap, earlier);
        }
        fill(gap, alarm);
    }

    /** Moves an alarm into a gap, and returns the gap that it leaves. */
    private int fill(int gap, Alarm alarm) {
        int left = alarm.position;
        heap.set(gap, alarm);
        alarm.position = gap;
        return left;
    }
}
