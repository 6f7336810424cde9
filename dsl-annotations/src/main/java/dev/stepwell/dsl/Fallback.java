package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Supplies a value when a call has failed and retrying has ended. Not for {@link While} or {@link Until}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Fallback {
    /** A helper that takes the {@code Exception} first and returns the step's type. */
    String value();

    /** The exceptions to fall back on, matched along the cause chain. By default, all. */
    Class<? extends Exception>[] on() default {};
}
