package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Takes back each successful call of a step, newest first, when the run fails, is cancelled or passes its deadline. The
 * helper may carry its own {@link Retry} and {@link Timeout}. Not for {@link While} or {@link Until}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Undo {
    /** A helper that takes the call's value first. If it takes {@code Optional<T>}, failed calls are undone too. */
    String value();
}
