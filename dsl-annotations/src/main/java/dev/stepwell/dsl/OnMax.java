package dev.stepwell.dsl;

/** What it means when {@link While} or {@link Until} uses up its iterations. */
public enum OnMax {
    /** The step fails, keeping its last value. */
    FAIL,
    /** The step succeeds. Later steps take its full read, to see whether it exited normally. */
    CONTINUE
}
