package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs another workflow as this step. The method builds the child's input, and the step's value is the child's output.
 * Loops and policies wrap both: one attempt is one call of the method and one run of the child.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Subflow {
    /** The child's annotated class. */
    Class<?> value();
}
