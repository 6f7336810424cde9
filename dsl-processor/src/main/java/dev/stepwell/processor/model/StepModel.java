package dev.stepwell.processor.model;

import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.dsl.internal.WorstCase;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One step.
 *
 * @param key the key as this step alone defines it
 * @param value the type of one call's value, which may be primitive; {@code Void} for none
 * @param item the boxed type of one item; {@code Void} for a step without items
 * @param partner the step above, if this one is the second of a pair with opposite conditions
 * @param exceptions the classes that the policy names, by binary name
 */
public record StepModel(
        Uses annotations,
        StepPolicy policy,
        KeyModel key,
        TypeMirror value,
        TypeMirror item,
        Bindings bindings,
        @Nullable StepModel partner,
        @Nullable Child child,
        Map<String, TypeElement> exceptions) {

    public ExecutableElement method() {
        return bindings.call().method();
    }

    /** Returns the summary of the step's subflow, which is empty if it has none. */
    public Summary below() {
        return child == null ? Summary.EMPTY : child.summary();
    }

    public WorstCase worstCase() {
        return WorstCase.ofStep(policy, below().worstCase());
    }

    /** Returns how deep subflows are nested, from this step down. */
    public int subflowDepth() {
        return child == null ? 0 : child.summary().subflowDepth() + 1;
    }

    /** Returns the {@link Retry} of the step's undo, if it has both. */
    public @Nullable Use retryOfUndo() {
        Invocation undo = bindings.helpers().get(Role.UNDO);
        return undo == null ? null : Uses.on(undo.method()).find(Retry.class);
    }

    /** Returns how deep loops are nested, from this step down. */
    public int loopDepth() {
        return below().loopDepth() + (policy.loop() == null ? 0 : 1);
    }

    /** Returns the named limiters of the step and then those of its subflow. */
    public List<LimitPolicy> limiters() {
        Stream<LimitPolicy> own = Stream.ofNullable(policy.limit()).filter(limit -> limit.name() != null);
        return Stream.concat(own, below().limiters().stream()).toList();
    }
}
