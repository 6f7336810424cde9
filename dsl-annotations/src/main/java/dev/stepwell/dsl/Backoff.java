package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The waits of a {@link Retry}. Before retry n, from 0, the base wait is {@code min(initial * multiplier^n, max)}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Backoff {
    /** The duration of the first wait. */
    String initial() default "1s";

    /** The factor from one wait to the next, at least 1. */
    double multiplier() default 2;

    /** The duration at which waits stop growing. */
    String max() default "60s";

    /** How waits are spread around the base wait. */
    Jitter jitter() default Jitter.PROPORTIONAL;
}
