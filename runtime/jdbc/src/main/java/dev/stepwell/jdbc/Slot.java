package dev.stepwell.jdbc;

import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.Moment;
import org.jspecify.annotations.Nullable;

/**
 * What a record answers: one kind of question at one place in a run. These texts are the stored format.
 *
 * @param kind the name of an {@link Action}, or a lower-case word and a {@link Moment}
 * @param path the text of a {@link CallPath}; empty for the run as a whole
 */
record Slot(String kind, String path) {
    /** The slot whose record lists the slots that a reopening has emptied. */
    static final Slot REOPENED = new Slot("reopened", "");

    /** The kind that numbers a retry within its step's budget. */
    static final String BUDGET = kind("number", Moment.BACKOFF);

    /** The kind that numbers a call in the order of undos. */
    static final String UNDO_ORDER = kind("number", Moment.ITEM_END);

    static Slot of(Action action, CallPath path) {
        return new Slot(action.name(), path.toString());
    }

    static Slot of(String question, Moment moment, @Nullable CallPath path) {
        return new Slot(kind(question, moment), path == null ? "" : path.toString());
    }

    /** Returns the slot that says that no retry followed this failed attempt. */
    static Slot last(CallPath attempt) {
        return new Slot("last", attempt.toString());
    }

    /** Returns the slot that says that this slot's call may have begun. */
    Slot begun() {
        return new Slot("begun", path);
    }

    private static String kind(String question, Moment moment) {
        return question + ":" + moment.name();
    }

    /** Returns whether the record is what user code gave. */
    boolean isAnswer() {
        return Character.isUpperCase(kind.charAt(0));
    }

    boolean isUndo() {
        return path.contains(":undo");
    }

    /** Returns the record of this slot: a JSON array of its kind, its path and the JSON given. */
    String record(String json) {
        return "[\"" + kind + "\"," + JsonText.write(path) + "," + json + "]";
    }
}
