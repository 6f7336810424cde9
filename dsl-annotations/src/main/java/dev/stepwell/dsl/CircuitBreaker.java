package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stops calling a step that keeps failing, over all runs of one flow object. While the breaker is open, an attempt
 * fails with {@code CircuitOpenException} and makes no call.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface CircuitBreaker {
    /** How many consecutive failed attempts open the breaker. */
    int failures() default 5;

    /** The duration after which one trial call passes. */
    String coolDown() default "30s";
}
