package dev.stepwell.processor.model;

import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A typed value of the context.
 *
 * @param definer the step that defines it, or null for a key that is passed in
 * @param present the type of its value when it has one: {@code T} or {@code List<T>}
 * @param plain the type of its plain read: {@code present}, in an {@code Optional} if it may be absent
 * @param full the type of its full read; the same as {@code plain} for a key that is passed in
 * @param absentBy the attribute by which it may have no value, if any
 * @param partialBy the attribute by which it may be incomplete, if any
 * @param faulty whether a reported mistake leaves its type in doubt, so that any read of it passes
 */
public record KeyModel(
        String name,
        @Nullable ExecutableElement definer,
        Shape shape,
        TypeMirror present,
        TypeMirror plain,
        TypeMirror full,
        @Nullable String absentBy,
        @Nullable String partialBy,
        boolean faulty) {

    /** What defines a key. */
    public enum Shape {
        INPUT,
        CALL,
        LOOP,
        REPEAT,
        COLLECT;

        /** Returns whether the key's value is the list of all calls' values. */
        public boolean isList() {
            return this == LOOP || this == COLLECT;
        }
    }

    /** Returns a key that is passed in. */
    public static KeyModel input(String name, TypeMirror type) {
        return new KeyModel(name, null, Shape.INPUT, type, type, type, null, null, false);
    }

    /** Returns this key after a mistake that leaves its type in doubt. */
    public KeyModel asFaulty() {
        return new KeyModel(name, definer, shape, present, plain, full, absentBy, partialBy, true);
    }

    /** Returns what a {@code run} method gives for this key: the plain read if there is one, else the full read. */
    public TypeMirror returned() {
        return partialBy == null ? plain : full;
    }

    /** Returns whether the key never has anything to give. */
    public boolean isVoid() {
        return TypeSystem.isNamed(returned(), Void.class.getName());
    }
}
