package dev.stepwell.runtime.local;

import java.time.Duration;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** A list of waits in which a run of equal ones takes one entry, so that ten million polls do not fill the heap. */
final class WaitLog {
    /** Each run's wait, by the position at which the run starts. */
    private final TreeMap<Integer, Duration> runs = new TreeMap<>();

    private int size;

    void add(long nanos) {
        if (size == 0 || runs.lastEntry().getValue().toNanos() != nanos) {
            runs.put(size, Duration.ofNanos(nanos));
        }
        size++;
    }

    List<Duration> snapshot() {
        TreeMap<Integer, Duration> copy = new TreeMap<>(runs);
        int length = size;
        return new AbstractList<>() {
            @Override
            public Duration get(int index) {
                return copy.floorEntry(Objects.checkIndex(index, length)).getValue();
            }

            @Override
            public int size() {
                return length;
            }
        };
    }
}
