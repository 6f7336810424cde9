package dev.stepwell.conformance;

/** Something that a few cases need and that a host may lack for a good reason. */
public enum Ability {
    /** Calls, their timeouts and their breakers are on a clock that moves only by exactly what is slept. */
    VIRTUAL_TIME,
    /** Time spent in a call also passes for the run, and orders concurrent calls. */
    ONE_CLOCK,
    /** {@code @RateLimit} is kept by waits that {@link Harness#waits()} reports. */
    RATE_LIMITS,
    /** A call that waits for its rate limit runs where it can see that its loop has been halted. */
    CALLS_SEE_HALTS,
    /** An {@code Error} from a step reaches whoever runs the flow. */
    ERRORS,
    /** A {@code Stream}, or an {@code Iterable} that is no collection, can be a key. */
    LAZY_KEYS,
    /** The run's seed is the one in its options. */
    SEED,
    /** The listeners in the options hear of the run. */
    LISTENERS,
    /** Running a finished run's id again gives its stored result. */
    STORED_RUNS
}
