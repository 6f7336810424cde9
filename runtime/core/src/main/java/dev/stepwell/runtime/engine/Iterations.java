package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.Share;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Segment;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.Tally;
import dev.stepwell.runtime.data.Verdict;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a step's iterations: its items, its polls, or the one call of a step without a loop. The state between them is
 * plain data, so a host may {@link #cut} out a range, have it run elsewhere and {@link #absorb} the result.
 *
 * @param <I> a loop's item
 * @param <T> the step's value
 */
public final class Iterations<I extends @Nullable Object, T extends @Nullable Object> {
    final Progress progress;

    @Nullable
    Ledger ledger;

    /** Whether an item that did not simply succeed was really run, and not replayed. */
    boolean live;

    private final Node<?, ?, I, T, ?> node;
    private final @Nullable LoopPolicy loop;
    private final boolean overItems;
    private final Scope scope;
    private final Span span;
    private final @Nullable Object arguments;
    private final @Nullable Object[] items;

    /** The index of the first of the items. */
    private final int base;

    Iterations(
            Node<?, ?, I, T, ?> node,
            Scope scope,
            Span span,
            @Nullable Object arguments,
            List<@Nullable Object> items,
            int count,
            Tally start) {
        this.node = node;
        this.loop = node.policy.loop();
        this.overItems = node instanceof LoopNode;
        this.scope = scope;
        this.span = span;
        this.arguments = arguments;
        this.items = FixedList.arrayOf(items);
        this.base = start.next();
        this.progress = new Progress(loop, count, items.size(), start);
    }

    /** Runs a segment that was cut elsewhere. */
    static SegmentResult run(Segment segment, Node<?, ?, ?, ?, ?> node, Run run, Host host, boolean live) {
        Scope scope = Scope.around(segment.path(), run, host, segment.deadline(), Span.root(run));
        Iterations<?, ?> part = new Iterations<>(
                node, scope, scope.span, segment.arguments(), segment.items(), segment.count(), segment.tally());
        if (live) {
            part.markLive();
        }
        run.nextUndo = segment.nextUndo();
        part.runHere(host, segment.end() - part.base);
        Progress done = part.progress;
        Ledger left = part.ledger();
        return new SegmentResult(
                done.tally(),
                done.valuesBelow(done.next, List.of()),
                done.endings(),
                left.undoables,
                left.undoFailures);
    }

    /** Returns the path of the whole step. */
    public CallPath path() {
        return scope.pathOf(node.policy);
    }

    /** Returns the step's policy. */
    public StepPolicy policy() {
        return node.policy;
    }

    /** Returns the number of iterations that have not begun. */
    public int remaining() {
        return progress.count - progress.next;
    }

    /** Returns whether no more iterations may begin. */
    public boolean isOver() {
        return progress.halted || remaining() == 0;
    }

    /** Says that new work is being done elsewhere, so that the step is reported. */
    public void markLive() {
        live = true;
        span.announce();
    }

    /** Describes the next {@code most} iterations, or as many as are left. It changes nothing. */
    public Segment cut(int most) {
        int end = end(most);
        List<@Nullable Object> range =
                overItems ? Arrays.asList(Arrays.copyOfRange(items, progress.next, end)) : List.of();
        return new Segment(
                path(), arguments, range, end, progress.count, scope.deadline, scope.run().nextUndo, progress.tally());
    }

    /** Takes in what came of the segment that was last cut. */
    public void absorb(SegmentResult result) {
        progress.absorb(result);
        ledger().absorb(result, scope);
    }

    /** Fails the step before its next iteration, because the host cannot carry it on. */
    public void abort(Reason reason, @Nullable Exception error) {
        progress.end(
                Ending.uncalled(progress.next++, reason, error == null ? Attempts.stopError(reason) : error), null);
        progress.halted = true;
    }

    /** Runs the next {@code most} iterations, or as many as are left, through this host. */
    public void runHere(Host host, int most) {
        int end = end(most);
        int workers = loop == null ? 1 : Math.min(loop.concurrency(), end - progress.next);
        if (workers > 1) {
            host.fork(workers, worker -> work(newCall(worker), end));
            return;
        }
        Call<I, T> call = newCall(host);
        Sprint.run(Erased.cast(this), call.erased(), end);
        while (begin(call, end, progress.halted)) {
            record(call, iterate(call));
        }
    }

    /** Finishes the one call of a step whose first attempt has been made. */
    void goOnFrom(Verdict first) {
        Call<I, T> call = newCall(scope.host);
        progress.next++;
        goOnFrom(call, first);
    }

    /** Finishes an iteration whose first attempt was made with no report of it. */
    void goOnFrom(Call<I, T> call, @Nullable Object answer) {
        record(call, answer instanceof Verdict first ? attempts(call, first) : answer);
    }

    <E extends @Nullable Object> List<E> startedItems() {
        return FixedList.of(items, progress.started());
    }

    /** Returns whether an item may be retried, as far as the other items are concerned. */
    boolean admitsRetry(Moment moment, Call<?, ?> call) {
        boolean alone = loop == null || (loop.concurrency() == 1 && !progress.halted);
        return alone || call.host.atomically(progress, () -> claim(moment, call));
    }

    /** Takes one retry from the budget, and returns whether there was one. */
    boolean spend(Share budget, Call<?, ?> call) {
        return loop == null
                || call.host.atomically(progress, () -> {
                    long number = call.host.number(Moment.BACKOFF, call.path(), progress.retries);
                    progress.retries = Math.max(progress.retries, number + 1);
                    return number < budget.of(progress.count);
                });
    }

    private void work(Call<I, T> call, int end) {
        while (call.host.atomically(progress, () -> begin(call, end, true))) {
            Object outcome = iterate(call);
            var unused = call.host.atomically(progress, () -> {
                record(call, outcome);
                return null;
            });
        }
    }

    /** Moves the call to the next iteration, if that may begin. */
    private boolean begin(Call<I, T> call, int end, boolean contested) {
        if (progress.next >= end || (scope.run().durable && !call.host.hasRoom(this))) {
            return false;
        }
        moveToNext(call);
        if (contested && !claim(Moment.ITEM_START, call)) {
            return false;
        }
        progress.next++;
        return true;
    }

    void moveToNext(Call<I, T> call) {
        call.index = progress.next;
        call.attempt = 1;
        if (node.takesPrevious) {
            call.previous = progress.previous;
        }
    }

    boolean lacksPrevious() {
        return node.takesPrevious
                && progress.previous == null
                && progress.hasPrevious
                && loop != null
                && loop.from() == null;
    }

    /** A host that resumes a run may know that an item went on before the loop was halted. */
    private boolean claim(Moment moment, Call<?, ?> call) {
        return (scope.run().durable && overItems)
                ? call.host.claim(moment, call.path(), !progress.halted)
                : !progress.halted;
    }

    /** Returns the value of a first attempt that simply succeeded, or else an {@link Ending}. */
    private @Nullable Object iterate(Call<I, T> call) {
        if (loop != null
                && call.index > 0
                && !overItems
                && !loop.pause().initial().isZero()) {
            Reason stop = Attempts.pause(call, Moment.PAUSE, loop.pause().longest(call.index - 1));
            if (stop != null) {
                return Ending.uncalled(call.index, stop, Attempts.stopError(stop));
            }
        }
        if (lacksPrevious()) {
            Exception error = new StepException("the previous value is null, which an Optional cannot hold");
            return Ending.uncalled(call.index, Reason.BAD_KEY, error);
        }
        return attempts(call, null);
    }

    private @Nullable Object attempts(Call<I, T> call, @Nullable Verdict first) {
        if (loop == null || span.isSilent()) {
            return Attempts.run(call, first);
        }
        Span item = span.openItem(call, overItems ? progress.count : -1);
        call.span = item;
        Object outcome = Attempts.run(call, first);
        call.span = span;
        item.closeItem(outcome, call.value);
        return outcome;
    }

    private void record(Call<I, T> call, @Nullable Object outcome) {
        if (node.undo != null || call.ledger != null) {
            ledger().note(call, outcome);
        }
        if (outcome instanceof Ending ending) {
            progress.end(ending, call.value);
            live |= call.live;
            call.value = null;
            call.returned = false;
        } else {
            progress.succeed(call.index, outcome);
        }
    }

    private int end(int most) {
        return progress.next + Math.min(most, remaining());
    }

    private Call<I, T> newCall(Host host) {
        Call<I, T> call = new Call<>(node, scope, host, arguments);
        call.iterations = this;
        call.items = items;
        call.base = base;
        call.span = span;
        return call;
    }

    Ledger ledger() {
        if (ledger == null) {
            ledger = new Ledger();
        }
        return ledger;
    }
}
