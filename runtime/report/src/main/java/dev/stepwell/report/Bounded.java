package dev.stepwell.report;

import java.util.LinkedHashMap;
import java.util.Map;

/** Holds what has begun and not ended. A run that moves to another worker sends no end. */
final class Bounded<V> extends LinkedHashMap<Place, V> {
    private static final long serialVersionUID = 1;
    private static final int MOST = 100_000;

    Bounded() {
        super(16, 0.75f, /* accessOrder= */ true);
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<Place, V> eldest) {
        return size() > MOST;
    }
}
