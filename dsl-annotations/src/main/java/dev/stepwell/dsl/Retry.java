package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a step or an undo again after a failure. On a loop it applies to each call. On a class it is the default for
 * steps other than subflows, and a step's own replaces it whole.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Retry {
    /** The most <em>retries</em>: 3 means four calls at most. */
    int max() default 3;

    /** The waits between calls. */
    Backoff backoff() default @Backoff;

    /** The exceptions to retry, matched along the cause chain. By default, all. */
    Class<? extends Exception>[] on() default {};

    /** The exceptions never to retry, matched along the cause chain. Wins over {@code on}. */
    Class<? extends Exception>[] abortOn() default {};

    /** A helper that tests the exception; false ends retrying. */
    String when() default "";

    /** A helper that tests the value; true rejects it. A value still rejected at the end is a failure. */
    String whenResult() default "";

    /**
     * A helper from the exception or the rejected value to {@code Optional<Duration>}: the least wait. A hint above the
     * backoff's {@code max} ends retrying, halts the loop and fails the step.
     */
    String retryAfter() default "";

    /** A duration that bounds one item's calls and waits: no wait starts that would pass it. */
    String within() default "";

    /** A share that bounds the retries of all of a loop's items together. */
    String budget() default "";
}
