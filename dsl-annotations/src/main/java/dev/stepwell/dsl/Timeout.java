package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Interrupts an attempt of a step or an undo that takes too long, and fails it with {@code TimeoutException}. The call
 * stays on its thread, the interrupt never leaks, and a late value is dropped.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Timeout {
    /** The duration that one attempt may take. */
    String value();
}
