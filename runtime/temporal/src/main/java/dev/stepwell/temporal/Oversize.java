package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.engine.Action;
import java.util.stream.Collectors;

/** Says what cannot be sent to Temporal, in words that hold no value. */
final class Oversize {
    private Oversize() {}

    static String message(String what, int size, int room) {
        if (size == Wire.REFUSED) {
            return refused(what);
        }
        return what + " takes " + PolicyText.count(size, "byte") + ", and Temporal has room for "
                + PolicyText.number(room) + "; store it elsewhere and pass a reference";
    }

    static String refused(String what) {
        return what + " is refused by the data converter; the worker's log says why";
    }

    /** Names a call by the keys that it carries. */
    static String call(StepPolicy step, CallPath path) {
        String keys = path.undo() || step.reads().isEmpty()
                ? ""
                : step.reads().stream().collect(Collectors.joining("', '", ", which reads '", "',"));
        return (path.undo() ? "the undo of '" : "a call of '") + path.step() + "'" + keys;
    }

    /** Names what a call gave. */
    static String answer(Action action, StepPolicy step) {
        String key = "key '" + step.key() + "'";
        return switch (action) {
            case PREPARE -> "what '" + step.name() + "' reads from '" + String.join("', '", step.reads()) + "'";
            case ENTER_CHILD -> "the input of the subflow for " + key;
            default -> "the value of " + key;
        };
    }

    static String mostlyIn(String key) {
        return ", most of all key '" + key + "',";
    }
}
