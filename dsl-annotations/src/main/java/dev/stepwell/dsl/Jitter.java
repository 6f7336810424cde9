package dev.stepwell.dsl;

/** The range from which a wait is drawn, given the base wait {@code w}. */
public enum Jitter {
    /** From {@code w/2} to {@code min(1.5w, max)}. */
    PROPORTIONAL,
    /** From {@code w} to {@code 2w}: the only kind that may pass the backoff's {@code max}. */
    ADDITIVE,
    /** From zero to {@code w}. */
    FULL,
    /** Exactly {@code w}. */
    NONE
}
