package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of one workflow, as its generated body sees it: the outermost run, a child run or a parallel branch. */
public final class Scope {
    final Host host;
    final long deadline;
    final Span span;

    /** The lane, if a call here needs neither a record nor a deadline's alarm. */
    final @Nullable Lane directLane;

    @Nullable
    Failure failure;

    @Nullable
    Ledger ledger;

    @Nullable
    Outcomes outcomes;

    /** Gives the attempt that runs this workflow, which few steps ask for. The outermost run has none. */
    private final @Nullable Supplier<@Nullable CallPath> parent;

    private Run run;
    private @Nullable List<Stream<?>> streams;

    /** Whether the body is waiting for the engine, so that an exception now is the host's. */
    private boolean inEngine;

    /** Whether the exception that leaves the run is that of an orderly end. */
    private boolean finished;

    private Scope(Run run, Host host, @Nullable Supplier<@Nullable CallPath> parent, long deadline, Span span) {
        this.run = run;
        this.host = host;
        this.parent = parent;
        this.deadline = deadline;
        this.span = span;
        this.directLane =
                deadline == Timekeeper.NEVER && !run.durable && host instanceof LocalHost local ? local.lane : null;
    }

    static Scope outermost(Run run, Host host, @Nullable Duration deadline) {
        long end = deadline == null ? Timekeeper.NEVER : endOf(deadline, host, null);
        return new Scope(run, host, null, end, Span.root(run).openRun(null, run.workflow()));
    }

    /** Opens the run of a child, which must end by {@code latest}, or by its own deadline if that is earlier. */
    static Scope ofChild(Call<?, ?> call, AbstractFlow<?, ?, ?> child, long latest) {
        long end = child.deadline == null ? latest : Math.min(latest, endOf(child.deadline, call.host, call.path()));
        return new Scope(call.scope.run(), call.host, call::path, end, call.span.openRun(call, child.name));
    }

    /** Opens a run in process that has no deadline and tells no listener. */
    static Scope plain(Run run) {
        return new Scope(run, run.wiring.host, null, Timekeeper.NEVER, Span.SILENT);
    }

    /** Stands in for the scope of a step, away from the run's own thread of control. */
    static Scope around(CallPath step, Run run, Host host, long deadline, Span span) {
        return new Scope(run, host, step::parent, deadline, span);
    }

    private static long endOf(Duration deadline, Host host, @Nullable CallPath parent) {
        return Timekeeper.plus(host.now(Moment.RUN_START, parent), deadline.toNanos());
    }

    /** Returns whether no step has ended the run. */
    public boolean goesOn() {
        return failure == null;
    }

    /** Returns whether the run's {@code Result} can be seen, which that of a child run that succeeds cannot. */
    public boolean needsResult() {
        return parent == null || failure != null;
    }

    /** Runs a step. */
    public <K extends @Nullable Object, R extends StepResult> R step(Node<K, ?, ?, ?, R> node, K keys) {
        return node.runIn(this, keys);
    }

    /** Runs a step whose key is read only plainly, and returns its value, if it has one. */
    public <K extends @Nullable Object, T extends @Nullable Object> T value(CallNode<K, ?, T> node, K keys) {
        return node.valueIn(this, keys);
    }

    /** Runs the one of two steps with opposite conditions that is due, and returns its {@link #value}. */
    public <K extends @Nullable Object, L extends @Nullable Object, T extends @Nullable Object> T either(
            CallNode<K, ?, T> first, K firstKeys, CallNode<L, ?, T> second, L secondKeys) {
        return first.valueOrElse(this, firstKeys, second, secondKeys);
    }

    /** Runs a step, unless its {@code when} or {@code unless} leaves it out. */
    public <K extends @Nullable Object, R extends StepResult> R stepIfDue(Node<K, ?, ?, ?, R> node, K keys) {
        return node.runIfDue(this, keys);
    }

    /** Runs the second step of a pair if the first was skipped, and skips it if not. */
    public <K extends @Nullable Object, R extends StepResult> R otherwise(
            StepResult first, Node<K, ?, ?, ?, R> second, K keys) {
        if (first.status() == Status.SKIPPED) {
            return step(second, keys);
        }
        span.skipStep(this, second.policy);
        return second.uncalled(Summary.SKIPPED);
    }

    /** Does {@link #otherwise} for a pair that defines one key, and returns that key. */
    public <K extends @Nullable Object, R extends StepResult> R instead(R first, Node<K, ?, ?, ?, R> second, K keys) {
        if (first.status() == Status.SKIPPED) {
            return step(second, keys);
        }
        span.skipStep(this, second.policy);
        return first;
    }

    /** One step of a parallel group. */
    @FunctionalInterface
    public interface Branch {
        /** Runs the step in a scope of its own. */
        void runIn(Scope branch);
    }

    /** Runs the steps of a parallel group at once, and waits for all of them. */
    public void together(Branch... branches) {
        inEngine = true;
        SideScopes.together(this, branches);
        inEngine = false;
    }

    /** Closes a loop's stream when this run ends, in case the loop is never reached. */
    public void closeAtEnd(@Nullable Stream<?> stream) {
        if (stream != null) {
            streams = streams == null ? new ArrayList<>() : streams;
            streams.add(stream);
        }
    }

    /** Does the same for a step's value, if it has one. */
    public void closeAtEnd(Outcome<? extends @Nullable Stream<?>> outcome) {
        closeAtEnd((Stream<?>) OutcomeData.of(outcome).result());
    }

    /** Runs a step through the whole engine, going on from its first attempt if that has been made. */
    <K extends @Nullable Object, R extends StepResult> R inFull(
            Node<K, ?, ?, ?, R> node, K keys, @Nullable Verdict first) {
        inEngine = true;
        R result = node.policy.control().always()
                ? SideScopes.always(this, node, keys)
                : StepRun.run(this, node, keys, first);
        inEngine = false;
        return result;
    }

    /** Opens a scope for one step of this run, which it is to {@link #join} afterwards. */
    Scope beside(Host other, long otherDeadline) {
        return new Scope(run(), other, parent, otherDeadline, span);
    }

    void join(Scope branch) {
        ledger = Ledger.merge(ledger, branch.ledger);
        if (branch.failure != null) {
            fail(branch.failure);
        }
    }

    /** Ends the run. The first failure stands, unless a later one is a stop. */
    void fail(Failure next) {
        if (failure == null || Conclusion.stopRank(next.reason()) > Conclusion.stopRank(failure.reason())) {
            failure = next;
        }
    }

    /**
     * Fails a run whose body threw, as an accessor of its input may. What the host threw passes on, and so does anything in a
     * durable run, which can then be resumed.
     */
    void breakOff(RuntimeException error) {
        if (inEngine || run.durable) {
            throw error;
        }
        CallPath above = parent();
        fail(Failures.ofInput(
                above == null ? run.workflow() : Objects.requireNonNull(run.nodeAt(above).child).name, error));
    }

    /** Ends an outermost run that is {@linkplain #breakOff broken off}. It has no result, so this is to be thrown. */
    RuntimeException finishBrokenOff(RuntimeException error) {
        breakOff(error);
        finish();
        finished = true;
        return exception(null);
    }

    /** Does {@link #finish()}, and has the result say how the run ended. */
    <R extends FlowResult> R finish(R result) {
        finish();
        return describeIn(result);
    }

    /** Has the result say how the run stands. */
    <R extends FlowResult> R describeIn(R result) {
        result.run = run;
        result.failure = failure;
        result.outcomes = outcomes;
        return result;
    }

    /** Returns the {@link FlowException} of a run that has failed. */
    RuntimeException exception(@Nullable Object result) {
        return new FlowException(Objects.requireNonNull(failure), run().id(), result);
    }

    /** Undoes what there is to undo, and settles the failure. */
    void finish() {
        unwind();
        if (failure != null && ledger != null) {
            failure = failure.withUndoFailures(ledger.undoFailures);
        }
        span.closeRun(failure == null ? Summary.FIRST_TRY : Summary.failed(failure.reason(), 0, failure.error()));
    }

    /** Tells listeners that something was thrown through the run, so that they do not wait for its end. */
    void abandon() {
        if (!finished) {
            span.closeRun(Summary.failed(Reason.ABORTED, 0, null));
        }
    }

    CallPath pathOf(StepPolicy step) {
        return new CallPath(parent(), step.workflow(), step.name(), false, -1, 0);
    }

    /** Returns the run, which from now on has an identity. Every step that forks has asked for it before. */
    Run run() {
        run = run.identified();
        return run;
    }

    @Nullable
    CallPath parent() {
        return parent == null ? null : parent.get();
    }

    /** Clears the scope for another child run, unless this one has left something behind. Returns whether it did. */
    boolean recycle() {
        if (failure != null || ledger != null || streams != null) {
            return false;
        }
        if (outcomes != null) {
            outcomes = null;
        }
        return true;
    }

    void closeStreams() {
        for (int i = 0; streams != null && i < streams.size(); i++) {
            try {
                streams.get(i).close();
            } catch (RuntimeException e) {
                Warnings.log("closing a stream of " + run.workflow() + " threw " + Causes.describe(e));
            }
        }
    }

    void unwind() {
        if (failure != null && ledger != null && !suspended()) {
            ledger.unwind(this);
        }
    }

    boolean suspended() {
        return failure != null && failure.reason() == Reason.SUSPENDED;
    }
}
