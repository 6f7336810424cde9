package dev.stepwell.runtime;

/** Why a step, an item or a run ended. */
public enum Reason {
    /** Every call that was due succeeded. */
    COMPLETED("it completed"),
    /** The loop's condition ended it. */
    CONDITION_MET("its condition ended it"),
    /** A fallback supplied a value. */
    FALLBACK("it fell back"),
    /** Items failed, but no more than {@code tolerate} accepts. */
    FAILURES_TOLERATED("failed items were tolerated"),
    /** {@code @While} or {@code @Until} reached its {@code max}. */
    MAX_ITERATIONS("it reached its max"),
    /** The step's {@code when} or {@code unless} left it out. */
    SKIPPED("it was skipped"),
    /** The run ended above the step. */
    NOT_RUN("it did not run"),
    /** A call without a retry policy failed. */
    CALL_FAILED("the call failed"),
    /** The retry's {@code on}, {@code abortOn} or {@code when} ruled the exception out. */
    NOT_RETRYABLE("the exception is not one to retry"),
    /** The last allowed retry failed. */
    RETRIES_EXHAUSTED("no retry is left"),
    /** The next wait would have passed the retry's {@code within}. */
    RETRY_TIME_EXCEEDED("the time for retries is up"),
    /** The loop's retry {@code budget} is spent. */
    BUDGET_SPENT("the retry budget is spent"),
    /** The {@code retryAfter} helper asked for more than the backoff's {@code max}. */
    RETRY_AFTER_TOO_LONG("retryAfter asked for more than the backoff's max"),
    /** Another item halted the loop, so this one was not retried. */
    HALTED("the loop was halted"),
    /** A helper threw. */
    HELPER_FAILED("a helper threw"),
    /** A key could not be read: there was a null on its path, or a getter or an iterator threw. */
    BAD_KEY("a key could not be read"),
    /** There were more items than the loop's {@code max}, so no call was made. */
    TOO_MANY_ITEMS("there are too many items"),
    /** Every item was tried, and some failed. */
    ITEMS_FAILED("items failed"),
    /** More items failed than {@code tolerate} accepts. */
    TOLERANCE_EXCEEDED("more items failed than are tolerated"),
    /** A durable host could not carry the call or its value. */
    HOST_LIMIT("a limit of the host was reached"),
    /** An {@code Error}, or a journal that failed, was thrown out of the run. Only listeners see this. */
    ABORTED("the run was aborted"),
    /** The workflow's deadline passed. */
    DEADLINE("the deadline passed"),
    /** The run was cancelled or interrupted. */
    CANCELLED("the run was cancelled"),
    /** A durable run was interrupted. Nothing is undone, and the same run id resumes it. */
    SUSPENDED("the run was interrupted and can be resumed");

    private final String text;

    Reason(String text) {
        this.text = text;
    }

    /** Returns this reason as a clause, such as {@code no retry is left}. */
    public String text() {
        return text;
    }

    /** Returns whether this ends the whole run: no retry, fallback, {@code optional} or {@code tolerate} absorbs it. */
    public boolean stopsRun() {
        return this == DEADLINE || this == CANCELLED || this == SUSPENDED;
    }
}
