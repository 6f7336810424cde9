package dev.stepwell.processor.diagnostic;

/** The catalogue of features that have no sound meaning together, each with the reason and the fix. */
public enum Conflict {
    TWO_LOOPS(
            "a step has at most one loop", "move the inner loop to a workflow of its own, and run that with @Subflow"),
    CONCURRENT_SEQUENCE("that needs the items to run one after another", "remove one of the two"),
    REPEATED_FALLBACK(
            "the condition would take the fallback's value for an answer",
            "make the step optional, or put the loop in a subflow and give that step the fallback"),
    REPEATED_UNDO("such a loop does not keep each call to undo it", "put the undo on the step that starts the work"),
    ALWAYS_UNDONE("an always step runs after the undos", "remove one of the two"),
    RETRY_AFTER_UNDO(
            "the retry would use idempotency keys that have been undone", "put @Retry on the subflow's own steps"),
    RESULT_OF_UNDO("what an undo returns is not used", "throw an exception from the undo to have it retried"),
    TWO_CONDITIONS("a step has one condition", "write one helper that tests both"),
    ALWAYS_IN_GROUP("a group does not start after a failure", "take the step out of the group"),
    PAIR_IN_GROUP(
            "the second step waits for the first one's condition",
            "take the pair out of the group, or move it to a subflow"),
    HALF_ALWAYS_PAIR("the condition is tested once, for both", "set always on both steps, or on neither"),
    ORDER_OF_NODES("each step of this class stands alone", "remove it, or use @Workflow"),
    NODES_OF_WORKFLOW("the steps either stand alone or form a flow", "keep one of the two");

    private final String reason;
    private final String fix;

    Conflict(String reason, String fix) {
        this.reason = reason;
        this.fix = fix;
    }

    /** Returns the problem that {@code one}, which is typed at {@code site}, meets {@code other}. */
    public Problem at(Site site, String one, String other) {
        return Tag.CONFLICT.at(site, one + " cannot be combined with " + other, reason, fix);
    }
}
