package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a class, record or interface a workflow, for which {@code <Name>Flow} is generated. A class with {@link Step}
 * methods and without this annotation is a workflow with no input.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Workflow {
    /** A record, each of whose components is a key. By default there is no input. */
    Class<?> input() default void.class;

    /** The key that {@code run} returns. By default, that of the last step that is not {@code always}. */
    String output() default "";

    /** Fails the build if one run could make more calls of step methods than this, subflows included. */
    long maxCalls() default Long.MAX_VALUE;

    /** A duration after which the run is interrupted and fails. By default there is none. */
    String deadline() default "";
}
