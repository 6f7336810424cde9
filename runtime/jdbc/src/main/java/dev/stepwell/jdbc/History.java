package dev.stepwell.jdbc;

import dev.stepwell.json.seam.JsonText;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a run recorded before its present owner began. Once it is loaded, threads may share it. */
final class History {
    private final Map<Slot, String> records = new HashMap<>();

    /** The answers that the run must come by again, if the code still does what it did. */
    private final Set<Slot> awaited = ConcurrentHashMap.newKeySet();

    private @Nullable Map<String, Long> highestNumbers;
    private long chunks;

    /** Adds the next chunk. */
    void load(String chunk) {
        chunks++;
        for (String record : JsonText.elements(chunk)) {
            List<String> parts = JsonText.elements(record);
            Slot slot = new Slot(
                    JsonText.read(parts.get(0), String.class).intern(), JsonText.read(parts.get(1), String.class));
            if (slot.equals(Slot.REOPENED)) {
                JsonText.readAll(parts.get(2), Slot.class).forEach(records::remove);
                // Retried calls may lead past what once followed them.
                awaited.clear();
            } else {
                records.put(slot, parts.get(2));
                if (slot.isAnswer()) {
                    awaited.add(slot);
                }
            }
        }
    }

    long chunks() {
        return chunks;
    }

    boolean isEmpty() {
        return records.isEmpty();
    }

    Map<Slot, String> records() {
        return Collections.unmodifiableMap(records);
    }

    boolean has(Slot slot) {
        return records.containsKey(slot);
    }

    /** Returns the JSON in a slot, or null, and notes that the run has come by it. */
    @Nullable
    String replay(Slot slot) {
        String json = records.get(slot);
        if (json != null) {
            awaited.remove(slot);
        }
        return json;
    }

    /** Returns an answer that the run has not come by, if one meets the condition. */
    Optional<Slot> passedBy(Predicate<Slot> condition) {
        return awaited.stream().filter(condition).min(Comparator.comparing(Slot::path));
    }

    /** Returns a number above all that are recorded in the slot's sequence: its step's budget, or the run's undos. */
    synchronized long nextNumber(Slot slot) {
        if (highestNumbers == null) {
            Map<String, Long> highest = new HashMap<>();
            records.forEach((recorded, json) -> {
                if (recorded.kind().equals(Slot.BUDGET) || recorded.kind().equals(Slot.UNDO_ORDER)) {
                    highest.merge(sequence(recorded), Long.parseLong(json), Math::max);
                }
            });
            highestNumbers = highest;
        }
        return highestNumbers.isEmpty() ? 0 : highestNumbers.getOrDefault(sequence(slot), -1L) + 1;
    }

    private static String sequence(Slot slot) {
        return slot.kind().equals(Slot.BUDGET) ? Place.wholeStep(slot.path()) : "";
    }
}
