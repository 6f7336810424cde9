package dev.stepwell.processor.plan;

import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import java.util.Objects;

/**
 * The class generated for one step.
 *
 * @param field the flow's field that holds the node
 * @param keys the keys that the step needs, by name
 * @param arguments what each call needs, with paths followed; equal to {@code keys} if it is the same
 * @param child the name of the variable that holds the subflow; unused without one
 */
public record NodePlan(StepModel step, String className, String field, Bundle keys, Bundle arguments, String child) {
    /** Returns the slot of {@link #keys} that a read starts from. */
    public Slot keyOf(KeyRead read) {
        return Objects.requireNonNull(keys.slots().get(read.key().name()));
    }

    /** Returns the slot of {@link #arguments} that holds what a read gives. */
    public Slot argumentOf(KeyRead read) {
        return arguments.equals(keys)
                ? keyOf(read)
                : Objects.requireNonNull(arguments.slots().get(read.identity()));
    }
}
