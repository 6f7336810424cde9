package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tests the latest value, then calls a step, and repeats while the test is true. It may make no call at all. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface While {
    /** The helper that tests {@code from}'s value, and then each call's. */
    String value();

    /** The key to start with. Required unless the step is void. */
    String from() default "";

    /** The most iterations. */
    int max() default 100;

    /** The duration to pause between calls. By default there is no pause. */
    String every() default "";

    /** With this duration, the pause doubles after each call until it is this long. */
    String upTo() default "";

    /** Whether to keep every value, {@code from}'s first, rather than the last alone. */
    boolean collect() default false;

    /** What it means to reach {@code max} with the test still true. */
    OnMax onMax() default OnMax.FAIL;
}
