package dev.stepwell.dsl.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * What a parent's build must know of a generated flow that it sees only as a class file. Every value covers the flow's
 * own subflows too.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface FlowSummary {
    /** The most calls of step methods in one run. */
    long maxCalls();

    /** The most time in retry and polling waits in one run. */
    long maxWaitNanos() default 0;

    /** How deep loops are nested. */
    int loopDepth() default 0;

    /** How deep subflows are nested. */
    int subflowDepth() default 0;

    /** Whether any step has an undo. */
    boolean undoes() default false;

    /** The named rate limiters. */
    Limiter[] limiters() default {};

    /** A rate limiter that steps share by name. */
    @Retention(RetentionPolicy.CLASS)
    @Target({})
    @interface Limiter {
        /** The name that it is shared by. */
        String name();

        /** Its rate, as {@link Rate#parse} reads it. */
        String rate();

        /** How many calls may pass at once. */
        int burst();
    }
}
