package dev.stepwell.processor.model;

import javax.lang.model.type.TypeMirror;

/** Where the value for a parameter comes from. */
public sealed interface Source permits KeyRead, Injected {
    /** Returns the type of the value. */
    TypeMirror type();

    /** Returns the type that receives the value. */
    TypeMirror wanted();

    /** Returns whether the value could be null where a primitive is wanted. */
    default boolean unboxes() {
        return wanted().getKind().isPrimitive() && !type().getKind().isPrimitive();
    }
}
