package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Spaces a step's calls evenly, over all runs of one flow object. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface RateLimit {
    /** Calls per unit or duration: {@code "10/s"}, {@code "100/min"}, {@code "5/2s"}. */
    String value();

    /** How many calls pass at once when the limiter is new or has been idle. */
    int burst() default 1;

    /** Steps with the same name share one limiter, through subflows too. */
    String name() default "";
}
