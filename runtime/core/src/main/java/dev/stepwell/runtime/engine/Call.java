package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.data.CallData;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where one thread stands in a step. It moves from item to item and from attempt to attempt, so a host must not keep
 * it: {@link #data} is the copy to keep.
 *
 * @param <I> a loop's item
 * @param <T> the step's value
 */
public final class Call<I extends @Nullable Object, T extends @Nullable Object> {
    private static final Object[] NO_ITEMS = {};

    final Site<Object, I, T> site;
    final Scope scope;
    final Host host;

    /** What each call needs of the keys; the keys themselves while preparing. */
    final Object arguments;

    /** The iterations that this is one of; null while preparing, for an undo, and beyond the seam. */
    @Nullable
    Iterations<I, T> iterations;

    Span span;
    int index;
    int attempt = 1;

    /** The loop's items from index {@link #base} on. */
    @Nullable
    Object[] items = NO_ITEMS;

    int base;

    /** The index at which a {@link Sprint} ends. */
    int end;

    /** The scope of the child runs of a sprint. */
    @Nullable
    Scope childScope;

    @Nullable
    Object previous;

    @Nullable
    Object value;

    @Nullable
    Exception error;

    /** Whether {@link #value} came from the method, rather than from a fallback or from nowhere. */
    boolean returned;

    /** Whether some of this item's work was really done, and not replayed. */
    boolean live;

    long retryDeadline = Timekeeper.NEVER;
    long timeoutAt = Timekeeper.NEVER;

    /** What the item's child runs have left to undo. */
    @Nullable
    Ledger ledger;

    Call(Site<?, I, T> site, Scope scope, Host host, @Nullable Object arguments) {
        this.site = Erased.cast(site);
        this.scope = scope;
        this.host = host;
        this.arguments = Erased.cast(arguments);
        this.span = scope.span;
    }

    static <I extends @Nullable Object, T extends @Nullable Object> Call<I, T> from(
            CallData data, Site<?, I, T> site, Run run, Host host, Span span) {
        Call<I, T> call =
                new Call<>(site, Scope.around(data.path(), run, host, data.deadline(), span), host, data.arguments());
        call.index = Math.max(0, data.path().index());
        call.attempt = data.path().attempt();
        call.items = new @Nullable Object[] {data.item()};
        call.base = call.index;
        call.previous = data.previous();
        call.value = data.value();
        call.error = data.error();
        call.retryDeadline = data.retryDeadline();
        return call;
    }

    /** Returns the loop's item. */
    public I item() {
        return Erased.cast(items[index - base]);
    }

    /** Returns the position of the iteration. */
    public int index() {
        return index;
    }

    /** Returns the last successful iteration's value, or {@code from}'s. */
    public T previous() {
        return Erased.cast(previous);
    }

    /** Returns the last successful iteration's value, if there is one. */
    public Optional<T> optionalPrevious() {
        return Optional.ofNullable(previous());
    }

    /** Returns the value that a helper tests, or that an undo takes back. */
    public T value() {
        return Erased.cast(value);
    }

    /** Returns the value that an undo takes back, unless the call failed. */
    public Optional<T> optionalValue() {
        return Optional.ofNullable(value());
    }

    /** Returns what the user's code may know of this attempt. */
    public Attempt attempt() {
        return new AttemptView(scope.run(), path(), Math.min(timeoutAt, Math.min(retryDeadline, scope.deadline)));
    }

    /** For hosts: returns the place of this attempt. Its attempt number is 0 while the step is being prepared. */
    public CallPath path() {
        return path(attempt);
    }

    /** For hosts: returns the policy of the step or undo. */
    public StepPolicy policy() {
        return site.policy;
    }

    /** For hosts: returns all that it takes to make this call elsewhere. */
    public CallData data() {
        return new CallData(path(), arguments, itemIfAny(), previous, value, error, scope.deadline, retryDeadline);
    }

    /** For hosts: says that this call is new work, so that it and what it is part of are reported. */
    public void markLive() {
        live = true;
        span.announce();
    }

    @Nullable
    Object itemIfAny() {
        return items.length == 0 ? null : item();
    }

    /** Returns this call in the form in which the hooks of its site accept it. */
    Call<Object, Object> erased() {
        return Erased.cast(this);
    }

    CallPath itemPath() {
        return path(0);
    }

    private CallPath path(int number) {
        StepPolicy step = site.node().policy;
        boolean inLoop = step.loop() != null && attempt > 0;
        return new CallPath(
                scope.parent(), step.workflow(), step.name(), site instanceof UndoSite, inLoop ? index : -1, number);
    }
}
