package dev.stepwell.runtime;

import dev.stepwell.runtime.data.Failure;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A run failed or was cancelled. The cause is the step's last exception, and the first few of its earlier attempts are
 * {@linkplain #getSuppressed() suppressed}. For a subflow, the cause is the child's {@code FlowException}. The message
 * holds no item or key value.
 */
public final class FlowException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String workflow;
    private final String step;
    private final int index;
    private final long attempts;
    private final Reason reason;
    private final String runId;
    private final FlowException[] undoFailures;
    private final transient @Nullable Object result;

    /** For the engine and its hosts. */
    public FlowException(Failure failure, String runId, @Nullable Object result) {
        super(failure.toString(), failure.error());
        this.workflow = failure.workflow();
        this.step = failure.step();
        this.index = failure.index();
        this.attempts = failure.attempts();
        this.reason = failure.reason();
        this.runId = runId;
        this.result = result;
        this.undoFailures = new FlowException[failure.undoFailures().size()];
        Arrays.setAll(
                undoFailures, i -> new FlowException(failure.undoFailures().get(i), runId, null));
        failure.earlier().forEach(this::addSuppressed);
    }

    /** Returns the simple name of the annotated class. */
    public String workflow() {
        return workflow;
    }

    /** Returns the name of the method that failed. */
    public String step() {
        return step;
    }

    /** Returns the position of the item or iteration that failed; the first, if several did. */
    public OptionalInt index() {
        return index < 0 ? OptionalInt.empty() : OptionalInt.of(index);
    }

    /** Returns the number of calls made for that item, or for the step if no item is to blame. */
    public long attempts() {
        return attempts;
    }

    /** Returns why the step ended. */
    public Reason reason() {
        return reason;
    }

    /** Returns the id of the run. */
    public String runId() {
        return runId;
    }

    /** Returns the undos that failed, in the order in which they were tried. What they stood for is still in effect. */
    public List<FlowException> undoFailures() {
        return List.of(undoFailures);
    }

    /** Returns what {@code tryRun} would have returned, with all finished work, if it is of this type. */
    public <R> Optional<R> result(Class<R> type) {
        return Optional.ofNullable(result).filter(type::isInstance).map(type::cast);
    }
}
