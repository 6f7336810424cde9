package dev.stepwell.runtime;

import java.time.Duration;

/** What a flow will do, with its actual subflows and overrides. {@code toString()} prints it as a table. */
public interface Plan {
    /** Returns the most calls of step methods that one run can make, or {@link Long#MAX_VALUE} if that is less. */
    long maxCalls();

    /** Returns the most time that one run can spend in retry and polling waits. */
    Duration maxWait();

    /** Returns a Mermaid flowchart of the steps, loops, branches and subflows, and of the keys between them. */
    String toMermaid();
}
