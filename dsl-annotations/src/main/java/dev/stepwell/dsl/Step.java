package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a step. Steps run top to bottom. Each defines one key, and each parameter reads the key of its own
 * name, from the input or a step above. A step that returns a {@code CompletionStage} is awaited.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Step {
    /** The key that this step defines. By default, the method's name. */
    String value() default "";

    /** A helper that reads keys; the step is skipped if it returns false. */
    String when() default "";

    /**
     * A helper that reads keys; the step is skipped if it returns true. Two adjacent steps with {@code when} and
     * {@code unless} on one helper share one evaluation, and may define the same key.
     */
    String unless() default "";

    /** Whether the run goes on if this step fails. Its key is then read as an {@code Optional}. */
    boolean optional() default false;

    /** Whether this step runs even after a failure. It reads only input keys and full reads, and rescues nothing. */
    boolean always() default false;

    /** A group's name. Adjacent steps of one group run together and may not read one another. */
    String parallel() default "";
}
