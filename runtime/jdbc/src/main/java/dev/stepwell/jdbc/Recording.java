package dev.stepwell.jdbc;

import dev.stepwell.json.seam.FlowForms;
import dev.stepwell.runtime.FlowClock;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the threads of one durable run share: its past, and the lease under which it adds to that. */
final class Recording {
    /** Below what either database takes in one statement. */
    static final int MAX_RECORD_LENGTH = 200_000_000;

    final FlowForms forms;
    final History history;
    final FlowClock clock;
    private final @Nullable Lease lease;

    /** Whether the engine has been told of an interrupt. What it decides from then on must not outlast this process. */
    volatile boolean suspended;

    /** Without a lease, the run has finished and is only replayed. */
    Recording(FlowForms forms, History history, FlowClock clock, @Nullable Lease lease) {
        this.forms = forms;
        this.history = history;
        this.clock = clock;
        this.lease = lease;
    }

    boolean isFinished() {
        return lease == null;
    }

    /** Records what user code gave, which holds whatever becomes of this process. */
    void answer(Slot slot, String json) {
        Objects.requireNonNull(lease).add(record(slot, json));
    }

    /** Records an answer that follows from what is stored already. */
    void repeatableAnswer(Slot slot, String json) {
        Objects.requireNonNull(lease).addInPassing(record(slot, json));
    }

    private static String record(Slot slot, String json) {
        checkLength(json, "the value at " + slot.path());
        return slot.record(json);
    }

    /** Records a decision or a clock reading. */
    void note(Slot slot, Object value) {
        if (lease != null && !suspended) {
            lease.add(slot.record(value.toString()));
        }
    }

    void commit() {
        if (lease != null) {
            lease.commit();
        }
    }

    /** Commits, and makes sure that the run is still this process's. */
    void secure() {
        Objects.requireNonNull(lease).secure();
    }

    /** Refuses to go on if the code has passed by an answer that meets the condition. */
    void requireReplayed(Predicate<Slot> condition) {
        history.passedBy(condition).ifPresent(slot -> {
            throw codeDiffers("the journal has " + slot.path() + ", which the code no longer comes to");
        });
    }

    static JournalException codeDiffers(String difference) {
        return new JournalException(
                JournalException.Kind.CODE_DIFFERS,
                "the code no longer matches the journal: " + difference
                        + ". Run it with the code that it was started with, or delete it");
    }

    static void checkLength(String json, String what) {
        if (json.length() > MAX_RECORD_LENGTH) {
            throw new JournalException(
                    JournalException.Kind.NOT_STORABLE,
                    what + " takes " + json.length() + " characters, and the journal stores " + MAX_RECORD_LENGTH
                            + " at most; keep the data elsewhere and pass on its name");
        }
    }
}
