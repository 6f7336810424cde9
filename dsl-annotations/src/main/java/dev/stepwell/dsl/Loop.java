package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a step once per item, which is its first parameter. By default every item is tried, and the step fails if any
 * item did. Finished results are kept either way.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Loop {
    /** The key, or path, of a {@code Collection}, array, {@code Map}, {@code Iterable} or {@code Stream}. */
    String items();

    /** The most items. With more, the step fails before any call. */
    int max() default 1000;

    /** A share of failures to accept; one more halts the loop. {@code "0"} fails fast, {@code "100%"} accepts all. */
    String tolerate() default "";

    /** A helper that tests each successful value; true ends the loop, keeping that value. */
    String until() default "";

    /** The key whose value the {@link Previous} parameter starts with. */
    String from() default "";

    /** The most items in flight at once. Results keep item order. Excludes {@link Previous} and {@code until}. */
    int concurrency() default 1;
}
