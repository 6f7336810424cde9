package dev.stepwell.report;

import java.util.LinkedHashMap;
import java.util.Map;

/** Holds what has begun and not ended. It is bounded, as a run that moves to another worker sends no end. */
final class OpenPlaces<V> extends LinkedHashMap<Place, V> {
    private static final long serialVersionUID = 1;
    private static final int MOST = 100_000;

    OpenPlaces() {
        super(16, 0.75f, /* accessOrder= */ true);
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<Place, V> eldest) {
        return size() > MOST;
    }
}
