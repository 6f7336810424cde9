package dev.stepwell.runtime;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a run. Starts and ends nest: run, step, item (in loops only), attempt, and inside a
 * subflow's attempt its child's run. An undo holds attempts too. Only {@link ItemStarted} and {@link ItemEnded} carry
 * users' values.
 */
public sealed interface FlowEvent {
    /** Returns the run. */
    RunInfo run();

    /** An event of a step or of something inside it. */
    sealed interface InStep extends FlowEvent {
        /** Returns where it happened. */
        CallPath path();
    }

    /** The end of a run, a step, an item, an attempt or an undo. */
    sealed interface Ended extends FlowEvent {
        /** Returns how it ended. */
        Status status();

        /** Returns why it ended. An attempt has no reason. */
        default @Nullable Reason reason() {
            return null;
        }

        /** Returns the exception that failed it or that a fallback replaced, or null. */
        @Nullable
        Exception error();
    }

    /** What a wait is for. */
    enum WaitKind {
        /** The backoff before a retry. */
        RETRY,
        /** The pause between polls. */
        POLL,
        /** A rate limit. */
        RATE_LIMIT
    }

    /** A workflow began or resumed: as the subflow of the attempt {@code parent}, if that is not null. */
    record RunStarted(RunInfo run, @Nullable CallPath parent, String workflow) implements FlowEvent {}

    /**
     * A workflow ended, after its undos and {@code always} steps. If the outermost one ends as {@link Reason#ABORTED},
     * whatever is still open inside it has no end of its own.
     */
    record RunEnded(
            RunInfo run,
            @Nullable CallPath parent,
            String workflow,
            Status status,
            Reason reason,
            @Nullable Exception error)
            implements FlowEvent, Ended {}

    /** A step began. */
    record StepStarted(RunInfo run, CallPath path) implements InStep {}

    /** A step ended, or was skipped. */
    record StepEnded(
            RunInfo run,
            CallPath path,
            Status status,
            Reason reason,
            long attempts,
            @Nullable Exception error) implements InStep, Ended {}

    /** An item or iteration began. {@code total} counts the items, or is -1 for {@code @While} and {@code @Until}. */
    record ItemStarted(
            RunInfo run, CallPath path, int total, @Nullable Object item) implements InStep {}

    /** An item or iteration ended, after its retries and fallback. */
    record ItemEnded(
            RunInfo run,
            CallPath path,
            Status status,
            Reason reason,
            long attempts,
            @Nullable Exception error,
            @Nullable Object value)
            implements InStep, Ended {}

    /** An attempt began, ahead of its circuit breaker and rate limit. */
    record AttemptStarted(RunInfo run, CallPath path) implements InStep {}

    /** An attempt ended. {@code called} is false if a breaker, a limit or a stop refused it. */
    record AttemptEnded(
            RunInfo run,
            CallPath path,
            Status status,
            boolean called,
            @Nullable Exception error) implements InStep, Ended {}

    /** A wait begins. A cancellation or the deadline may cut it short. */
    record Waiting(RunInfo run, CallPath path, WaitKind kind, Duration duration) implements InStep {}

    /** A loop ended before its last item or, being a poll, without meeting its condition. */
    record LoopHalted(RunInfo run, CallPath path, Reason reason) implements InStep {}

    /** A fallback replaced a failure. */
    record FellBack(RunInfo run, CallPath path, Exception error) implements InStep {}

    /** The undo of one call began. */
    record UndoStarted(RunInfo run, CallPath path) implements InStep {}

    /** The undo of one call ended. */
    record UndoEnded(
            RunInfo run,
            CallPath path,
            Status status,
            Reason reason,
            long attempts,
            @Nullable Exception error) implements InStep, Ended {}
}
