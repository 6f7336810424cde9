package dev.stepwell.processor.read;

import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a step gives and takes.
 *
 * @param value the type of one call's value, which may be primitive; {@code Void} for none
 * @param item the type of one item, or null if the step has none or a reported mistake leaves it in doubt
 * @param valueInDoubt whether a reported mistake leaves {@code value} in doubt
 */
record StepTypes(
        TypeMirror value,
        boolean hasValue,
        boolean valueInDoubt,
        @Nullable TypeMirror item) {}
