package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Calls a step, then tests its value, and repeats until the test is true. A call that fails, fails the step. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Until {
    /** The helper that tests each value. */
    String value();

    /** The key whose value the {@link Previous} parameter starts with. */
    String from() default "";

    /** The most iterations. */
    int max() default 100;

    /** The duration to pause between calls. By default there is no pause. */
    String every() default "";

    /** With this duration, the pause doubles after each call until it is this long. */
    String upTo() default "";

    /** Whether to keep every value, {@code from}'s first, rather than the last alone. */
    boolean collect() default false;

    /** What it means to reach {@code max} with the test still false. */
    OnMax onMax() default OnMax.FAIL;
}
