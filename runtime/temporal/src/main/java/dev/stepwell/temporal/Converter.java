package dev.stepwell.temporal;

import io.temporal.common.converter.DataConverter;
import io.temporal.failure.ApplicationFailure;
import io.temporal.payload.context.WorkflowSerializationContext;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInfo;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The data converter as one workflow execution uses it. A payload that it refuses counts as too large, so that the step
 * fails and the undos run. While it converts nothing, no undo could be sent either, so the run is held.
 */
final class Converter {
    private final Wire wire;
    private int measured;

    Converter(DataConverter converter) {
        WorkflowInfo info = Workflow.getInfo();
        wire = new Wire(converter, new WorkflowSerializationContext(info.getNamespace(), info.getWorkflowId()));
    }

    /** Runs work in which only the converter can fail, and holds the run if it does. */
    static <T> T orHold(Supplier<T> work) {
        try {
            return Session.unhurried(work);
        } catch (RuntimeException e) {
            throw RunHeld.converterFailed(e);
        }
    }

    /**
     * Returns a payload's size after the codec, or {@link Wire#REFUSED}, as a replay will see it too. Compression and
     * encryption need not give the same size twice, so one that could come near the room is recorded.
     */
    int measure(String text, int room) {
        if (text.length() > room / 8) {
            return Workflow.sideEffect(Integer.class, () -> orHold(() -> wire.measure(text)));
        }
        measured++;
        boolean replaying = WorkflowUnsafe.isReplaying();
        if (replaying && markRefusal()) {
            return Wire.REFUSED;
        }
        int size = orHold(() -> replaying ? wire.size(text) : wire.measure(text));
        if (size == Wire.REFUSED) {
            var unused = markRefusal();
        }
        return size > room ? size : text.length();
    }

    /**
     * Records that the latest payload was refused, or in a replay returns whether it was. A version is the one kind of
     * marker that a replay may ask for where none was written.
     */
    private boolean markRefusal() {
        return Workflow.getVersion("payload " + measured + " refused", Workflow.DEFAULT_VERSION, 1) == 1;
    }

    /** Returns the size of a failure that closes the workflow. Nothing follows that, so it is not recorded. */
    int measure(ApplicationFailure closing) {
        return orHold(() -> wire.measure(closing));
    }

    /** Returns whether the converter takes a payload now. A replay need not agree. */
    boolean accepts(String text) {
        return orHold(() -> wire.measure(text)) != Wire.REFUSED;
    }

    /** Returns what a conversion gives, or nothing if the converter refuses its payload now. */
    <T> Optional<T> unlessRefused(Supplier<T> conversion) {
        return orHold(() -> wire.unlessRefused(conversion));
    }

    boolean isPlain() {
        return orHold(wire::isPlain);
    }
}
