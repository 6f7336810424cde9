package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.Share;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Segment;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.Tally;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.data.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A step's iterations: its items, its polls, or the one call of a step without a loop. The state between them is plain
 * data, so a host may {@link #cut} out a range, have it run elsewhere and {@link #absorb} the result.
 *
 * @param <I> a loop's item
 * @param <T> the step's value
 */
public final class Iterations<I extends @Nullable Object, T extends @Nullable Object> {
    private static final Object[] NO_ITEMS = {};

    private final Node<?, ?, I, T, ?> node;
    private final @Nullable LoopPolicy loop;
    private final Scope scope;
    private final Span span;
    private final @Nullable Object arguments;
    private final boolean overItems;
    private final boolean keepsValues;
    private final boolean keepsPrevious;

    /** The index of the first of {@link #items} and {@link #values}. */
    private final int base;

    final int count;
    final @Nullable Object[] items;
    final Slots values;
    final @Nullable Object from;
    private final List<Ending> endings = new ArrayList<>();

    @Nullable
    Ledger ledger;

    boolean live;

    // The parts of a Tally. Workers change them only through Host.atomically.
    int next;
    int failures;
    private long extraCalls;
    private long retries;
    boolean halted;
    boolean hasPrevious;

    @Nullable
    Object previous;

    private Iterations(
            Node<?, ?, I, T, ?> node,
            Scope scope,
            Span span,
            @Nullable Object arguments,
            List<@Nullable Object> items,
            int base,
            int count,
            @Nullable Object from) {
        this.node = node;
        this.loop = node.policy.loop();
        this.scope = scope;
        this.span = span;
        this.arguments = arguments;
        this.overItems = loop != null && loop.kind() == LoopPolicy.Kind.ITEMS;
        this.keepsValues = overItems || (loop != null && loop.collect());
        this.keepsPrevious = !overItems || (loop != null && loop.previous());
        this.base = base;
        this.count = count;
        this.items = overItems ? items.toArray() : NO_ITEMS;
        this.values = new Slots(this.items.length);
        this.from = from;
    }

    static <I extends @Nullable Object, T extends @Nullable Object> Iterations<I, T> of(
            Node<?, ?, I, T, ?> node, Scope scope, Span span, Prepared prepared) {
        LoopPolicy loop = node.policy.loop();
        int most = loop == null ? 1 : loop.max();
        int count = node instanceof LoopNode ? prepared.items().size() : most;
        Iterations<I, T> all =
                new Iterations<>(node, scope, span, prepared.arguments(), prepared.items(), 0, count, prepared.from());
        all.hasPrevious = loop != null && loop.from() != null;
        all.previous = all.keepsPrevious ? prepared.from() : null;
        all.halted = prepared.end() != null;
        return all;
    }

    /** Runs a segment that was cut elsewhere. */
    static <I extends @Nullable Object, T extends @Nullable Object> SegmentResult run(
            Segment segment, Node<?, ?, I, T, ?> node, Run run, Host host) {
        Scope scope = Scope.around(segment.path(), run, host, segment.deadline(), Span.root(run));
        int base = segment.tally().next();
        Iterations<I, T> part = new Iterations<>(
                node, scope, scope.span, segment.arguments(), segment.items(), base, segment.count(), null);
        run.nextUndo = segment.nextUndo();
        part.restore(segment.tally());
        part.runHere(host, segment.end() - base);
        Ledger left = Objects.requireNonNullElseGet(part.ledger, Ledger::new);
        List<@Nullable Object> values = part.keepsValues ? part.values.without(List.of(), part.next - base) : List.of();
        return new SegmentResult(part.tally(), values, part.endings(), left.undoables, left.undoFailures);
    }

    /** Returns the path of the whole step. */
    public CallPath path() {
        return new CallPath(scope.parent, node.policy.workflow(), node.policy.name(), false, -1, 0);
    }

    /** Returns the step's policy. */
    public StepPolicy policy() {
        return node.policy;
    }

    /** Returns the number of iterations that have not begun. */
    public int remaining() {
        return count - next;
    }

    /** Returns whether no more iterations may begin. */
    public boolean isOver() {
        return halted || next == count;
    }

    /** Says that new work is being done elsewhere, so that the step is reported. */
    public void markLive() {
        live = true;
        span.announce();
    }

    /** Describes the next {@code most} iterations, or as many as are left. It changes nothing. */
    public Segment cut(int most) {
        int end = next + Math.min(most, remaining());
        List<@Nullable Object> range = overItems ? Arrays.asList(Arrays.copyOfRange(items, next, end)) : List.of();
        return new Segment(path(), arguments, range, end, count, scope.deadline, scope.run.nextUndo, tally());
    }

    /** Takes in what came of the segment that was last cut. */
    public void absorb(SegmentResult result) {
        for (int i = 0; i < result.values().size(); i++) {
            values.set(next + i, result.values().get(i));
        }
        restore(result.tally());
        endings.addAll(result.endings());
        ledger().undoables.addAll(result.undoables());
        ledger().undoFailures.addAll(result.undoFailures());
        Run run = scope.run;
        long after =
                result.undoables().stream().mapToLong(Undoable::order).max().orElse(-1) + 1;
        var unused = scope.host.atomically(run, () -> run.nextUndo = Math.max(run.nextUndo, after));
    }

    /** Fails the step before its next iteration, because the host cannot carry it on. */
    public void abort(Reason reason, @Nullable Exception error) {
        Ending ending = Ending.uncalled(next++, reason, error == null ? Attempts.stopError(reason) : error);
        record(newCall(scope.host), ending.index(), ending);
        halted = true;
    }

    /** Runs the next {@code most} iterations, or as many as are left, through this host. */
    public void runHere(Host host, int most) {
        int end = next + Math.min(most, remaining());
        int workers = loop == null ? 1 : Math.min(loop.concurrency(), end - next);
        if (workers > 1) {
            host.fork(workers, worker -> work(newCall(worker), end));
            return;
        }
        Call<I, T> call = newCall(host);
        while (begin(call, end, halted)) {
            record(call, call.index, iterate(call));
        }
    }

    /** Finishes the one call of a step whose first attempt has been made. */
    void goOnFrom(Verdict first) {
        Call<I, T> call = newCall(scope.host);
        record(call, next++, Attempts.settle(call, first));
    }

    private void work(Call<I, T> call, int end) {
        while (call.host.atomically(this, () -> begin(call, end, true))) {
            Object outcome = iterate(call);
            var unused = call.host.atomically(this, () -> {
                record(call, call.index, outcome);
                return null;
            });
        }
    }

    /** Moves the call to the next iteration, if that may begin. A host that resumes may know that it once did. */
    private boolean begin(Call<I, T> call, int end, boolean contested) {
        if (next >= end) {
            return false;
        }
        call.index = next;
        call.attempt = 1;
        if (contested && !mayGoOn(Moment.ITEM_START, call)) {
            return false;
        }
        if (overItems) {
            call.item = items[next - base];
        }
        if (keepsPrevious) {
            call.previous = loop != null && loop.previous() ? previous : null;
        }
        next++;
        return true;
    }

    private boolean mayGoOn(Moment moment, Call<I, T> call) {
        return (scope.run.durable && overItems) ? call.host.claim(moment, call.path(), !halted) : !halted;
    }

    /** Returns the value of a first attempt that simply succeeded, or else an {@link Ending}. */
    private @Nullable Object iterate(Call<I, T> call) {
        if (loop == null) {
            return Attempts.run(call);
        }
        if (call.index > 0 && !overItems && !loop.pause().initial().isZero()) {
            Reason stop = Attempts.pause(call, Moment.PAUSE, loop.pause().longest(call.index - 1));
            if (stop != null) {
                return Ending.uncalled(call.index, stop, Attempts.stopError(stop));
            }
        }
        if (loop.previous() && hasPrevious && previous == null && loop.from() == null) {
            Exception error = new StepException("the previous value is null, which an Optional cannot hold");
            return Ending.uncalled(call.index, Reason.BAD_KEY, error);
        }
        if (span.isSilent()) {
            return Attempts.run(call);
        }
        Span item = span.openItem(call, overItems ? count : -1);
        call.span = item;
        Object outcome = Attempts.run(call);
        call.span = span;
        item.closeItem(outcome, call.value);
        return outcome;
    }

    private void record(Call<I, T> call, int index, @Nullable Object outcome) {
        Object value = outcome;
        boolean succeeded = true;
        if (outcome instanceof Ending ending) {
            succeeded = ending.succeeded();
            value = succeeded ? call.value : null;
            count(ending);
            live |= call.live;
        }
        if (keepsValues) {
            values.set(index - base, value);
        }
        if (keepsPrevious && succeeded) {
            previous = value;
            hasPrevious = true;
        }
        if (node.undo != null || node.child != null) {
            keepForUndo(call, outcome);
        }
    }

    private void count(Ending ending) {
        extraCalls += ending.attempts() - 1;
        failures += ending.succeeded() ? 0 : 1;
        boolean halts = haltsLoop(ending.reason())
                || ending.reason() == Reason.CONDITION_MET
                || (!ending.succeeded() && (!overItems || beyondTolerance()));
        halted |= halts;
        // A poll's memory must not grow with the calls that needed a retry.
        if (overItems || halts || ending.error() != null) {
            endings.add(ending);
        }
    }

    private void keepForUndo(Call<I, T> call, @Nullable Object outcome) {
        ledger = Ledger.merge(ledger, call.ledger);
        call.ledger = null;
        if (node.undo != null) {
            if (!(outcome instanceof Ending)) {
                call.value = outcome;
                call.returned = true;
            }
            ledger().note(call, !(outcome instanceof Ending ending) || ending.attempts() > 0);
            call.value = null;
            call.returned = false;
        }
    }

    /** Returns whether an item may be retried, as far as the other items are concerned. */
    boolean admitsRetry(Moment moment, Call<I, T> call) {
        boolean alone = loop == null || (loop.concurrency() == 1 && !halted);
        return alone || call.host.atomically(this, () -> mayGoOn(moment, call));
    }

    /** Takes one retry from the budget, and returns whether there was one. */
    boolean spend(Share budget, Call<I, T> call) {
        if (loop == null) {
            return true;
        }
        return call.host.atomically(this, () -> {
            long number = call.host.number(Moment.BACKOFF, call.path(), retries);
            retries = Math.max(retries, number + 1);
            return number < budget.of(count);
        });
    }

    /** Returns the reason for which the worst of the endings fails the step, or null if it is tolerated. */
    @Nullable
    Reason failureOfStep(Ending worst) {
        if (!overItems || loop == null || haltsLoop(worst.reason())) {
            return worst.reason();
        }
        if (loop.tolerate() == null) {
            return Reason.ITEMS_FAILED;
        }
        return beyondTolerance() ? Reason.TOLERANCE_EXCEEDED : null;
    }

    static boolean haltsLoop(Reason reason) {
        return reason.stopsRun()
                || reason == Reason.HELPER_FAILED
                || reason == Reason.RETRY_AFTER_TOO_LONG
                || reason == Reason.BAD_KEY
                || reason == Reason.HOST_LIMIT;
    }

    private boolean beyondTolerance() {
        return loop != null
                && loop.tolerate() != null
                && failures > loop.tolerate().of(count);
    }

    List<Ending> endings() {
        if (loop != null && loop.concurrency() > 1) {
            endings.sort(Comparator.comparingInt(Ending::index));
        }
        return endings;
    }

    /** Returns the iterations begun, less the last ones if a stop came before their first call. */
    int started() {
        int started = next;
        List<Ending> sorted = endings();
        for (int i = sorted.size() - 1; i >= 0 && sorted.get(i).index() == started - 1; i--) {
            if (sorted.get(i).attempts() > 0 || !sorted.get(i).reason().stopsRun()) {
                break;
            }
            started--;
        }
        return started;
    }

    long attempts() {
        return next + extraCalls;
    }

    private Call<I, T> newCall(Host host) {
        Call<I, T> call = new Call<>(node, scope, host, arguments);
        call.iterations = this;
        call.span = span;
        return call;
    }

    private Ledger ledger() {
        if (ledger == null) {
            ledger = new Ledger();
        }
        return ledger;
    }

    private Tally tally() {
        return new Tally(next, failures, extraCalls, retries, halted, hasPrevious, previous);
    }

    private void restore(Tally tally) {
        next = tally.next();
        failures = tally.failures();
        extraCalls = tally.extraCalls();
        retries = tally.retries();
        halted = tally.halted();
        hasPrevious = tally.hasPrevious();
        previous = tally.previous();
    }
}
