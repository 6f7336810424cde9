package dev.stepwell.report;

import dev.stepwell.runtime.CallPath;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The distinct causes, each stored once, and how many attempts of each step they failed. */
final class Failures {
    private static final int MOST = 1000;
    private static final List<String> OTHER = List.of("(a further cause: only the first " + MOST + " are kept)");

    /** Names a row of the table of failures. */
    record Group(Totals.Of step, int cause) {}

    final Map<Group, Long> attempts = new LinkedHashMap<>();
    private final Map<List<String>, Integer> causes = new LinkedHashMap<>();

    /** Returns the position of the cause, or -1 if there is none. */
    int intern(List<String> cause) {
        if (cause.isEmpty()) {
            return -1;
        }
        List<String> kept = causes.size() < MOST || causes.containsKey(cause) ? cause : OTHER;
        return causes.computeIfAbsent(kept, unused -> causes.size());
    }

    void count(CallPath attempt, int cause) {
        attempts.merge(new Group(new Totals.Of(attempt), cause), 1L, Long::sum);
    }

    Collection<List<String>> causes() {
        return causes.keySet();
    }
}
