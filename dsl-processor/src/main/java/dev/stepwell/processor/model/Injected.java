package dev.stepwell.processor.model;

import javax.lang.model.type.TypeMirror;

/** A value that the engine has at hand for each call. */
public record Injected(Kind kind, TypeMirror type, TypeMirror wanted) implements Source {
    /** Which value it is. */
    public enum Kind {
        ITEM,
        INDEX,
        ATTEMPT,
        PREVIOUS,
        OPTIONAL_PREVIOUS,
        VALUE,
        OPTIONAL_VALUE,
        ERROR,
        /** The first exception of the wanted type along the error's cause chain. */
        CAUSE
    }
}
