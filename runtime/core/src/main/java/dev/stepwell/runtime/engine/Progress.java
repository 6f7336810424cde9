package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a step's iterations have come to so far: a {@link Tally}, the values and the endings. Concurrent workers use it
 * only through {@link Host#atomically}.
 */
final class Progress {
    /** The step's items, its {@code max} iterations, or 1 if it has no loop. */
    final int count;

    int next;
    int failures;
    long retries;

    /** Also read, without the host, by a call that has waited for its rate limit. */
    volatile boolean halted;

    boolean hasPrevious;

    @Nullable
    Object previous;

    private final @Nullable LoopPolicy loop;
    private final boolean overItems;
    private final boolean keepsValues;
    private final boolean keepsPrevious;

    /** The index of the first of the values. */
    private final int base;

    @Nullable
    Object[] values;

    private List<Ending> endings = List.of();
    private long extraCalls;

    Progress(@Nullable LoopPolicy loop, int count, int capacity, Tally start) {
        this.loop = loop;
        this.count = count;
        this.overItems = loop != null && loop.kind() == LoopPolicy.Kind.ITEMS;
        this.keepsValues = overItems || (loop != null && loop.collect());
        this.keepsPrevious = !overItems || (loop != null && loop.previous());
        this.base = start.next();
        this.values = new Object[capacity];
        restore(start);
    }

    /** Returns whether an item that ends for this reason fails its step, whatever {@code tolerate} says. */
    static boolean isFatal(Reason reason) {
        return reason.stopsRun()
                || reason == Reason.HELPER_FAILED
                || reason == Reason.RETRY_AFTER_TOO_LONG
                || reason == Reason.BAD_KEY
                || reason == Reason.HOST_LIMIT;
    }

    void succeed(int index, @Nullable Object value) {
        if (keepsValues) {
            store(index, value);
        }
        remember(value);
    }

    /** Returns where a {@link Sprint} must end, if not at {@code end}: only its last value may need more room. */
    int endOfRoom(int end) {
        return keepsValues ? Math.min(end, Math.max(next, values.length) + 1) : end;
    }

    /** Begins the iteration at which a {@link Sprint} has arrived. Those that it passed have stored their values. */
    void arrive(int index, @Nullable Object lastValue) {
        if (index > next) {
            remember(lastValue);
        }
        next = index + 1;
    }

    void end(Ending ending, @Nullable Object value) {
        extraCalls += ending.attempts() - 1;
        if (ending.succeeded()) {
            succeed(ending.index(), value);
        } else {
            failures++;
        }
        boolean halts = isFatal(ending.reason())
                || ending.reason() == Reason.CONDITION_MET
                || (!ending.succeeded() && (!overItems || beyondTolerance()));
        if (halts) {
            halted = true;
        }
        // A poll's memory must not grow with the calls that needed a retry.
        if (overItems || halts || ending.error() != null) {
            keep(ending);
        }
    }

    void absorb(SegmentResult result) {
        for (int i = 0; i < result.values().size(); i++) {
            store(next + i, result.values().get(i));
        }
        result.endings().forEach(this::keep);
        restore(result.tally());
    }

    Tally tally() {
        return new Tally(next, failures, extraCalls, retries, halted, hasPrevious, previous);
    }

    boolean beyondTolerance() {
        return loop != null
                && loop.tolerate() != null
                && failures > loop.tolerate().of(count);
    }

    long attempts() {
        return next + extraCalls;
    }

    /** Returns the endings, by index. */
    List<Ending> endings() {
        return endings;
    }

    /** Returns the iterations begun, less the last ones if a stop or a halt came before their first call. */
    int started() {
        int started = next;
        for (int i = endings.size() - 1; i >= 0; i--) {
            Ending last = endings.get(i);
            boolean forestalled = last.attempts() == 0 && (last.reason().stopsRun() || last.reason() == Reason.HALTED);
            if (last.index() != started - 1 || !forestalled) {
                break;
            }
            started--;
        }
        return started;
    }

    /** Returns the values of the iterations below {@code end}, less those that failed. */
    <T extends @Nullable Object> List<T> valuesBelow(int end, List<Ending> failed) {
        if (!keepsValues) {
            return List.of();
        }
        if (failed.isEmpty()) {
            return FixedList.of(values, end - base);
        }
        @Nullable Object[] kept = new Object[end - base - failed.size()];
        for (int i = 0, from = base; i <= failed.size(); i++) {
            int to = i < failed.size() ? failed.get(i).index() : end;
            System.arraycopy(values, from - base, kept, from - base - i, to - from);
            from = to + 1;
        }
        return FixedList.of(kept, kept.length);
    }

    private void store(int index, @Nullable Object value) {
        int position = index - base;
        if (position >= values.length) {
            values = Arrays.copyOf(values, (int) Math.min(count, 2L * position + 16));
        }
        values[position] = value;
    }

    private void remember(@Nullable Object value) {
        if (keepsPrevious) {
            previous = value;
            hasPrevious = true;
        }
    }

    private void keep(Ending ending) {
        if (endings.isEmpty()) {
            endings = new ArrayList<>();
        }
        // Concurrent items end nearly in order.
        int position = endings.size();
        while (position > 0 && endings.get(position - 1).index() > ending.index()) {
            position--;
        }
        endings.add(position, ending);
    }

    private void restore(Tally tally) {
        next = tally.next();
        failures = tally.failures();
        extraCalls = tally.extraCalls();
        retries = tally.retries();
        if (tally.halted()) {
            halted = true;
        }
        hasPrevious = tally.hasPrevious();
        previous = tally.previous();
    }
}
