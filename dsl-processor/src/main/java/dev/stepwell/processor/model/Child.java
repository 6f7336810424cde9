package dev.stepwell.processor.model;

import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A workflow as its parent sees it.
 *
 * @param input its input record; {@code Void} for none, and null if a reported mistake leaves it in doubt
 * @param output what its flow's {@code run} returns, boxed; null if in doubt
 */
public record Child(
        TypeElement type,
        @Nullable TypeMirror input,
        @Nullable TypeMirror output,
        Summary summary) {
    /** Returns a child of which only the name is known. */
    public static Child inDoubt(TypeElement type) {
        return new Child(type, null, null, Summary.EMPTY);
    }
}
