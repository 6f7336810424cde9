package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.ChildInput;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: runs an {@link Action} on the current thread. */
final class Performer {
    private Performer() {}

    static <I extends @Nullable Object, T extends @Nullable Object> @Nullable Object perform(
            Action action, Call<I, T> call, Lane lane) {
        Site<Object, I, T> site = Erased.cast(call.site);
        Object arguments = Erased.cast(call.arguments);
        return action == Action.ATTEMPT
                ? attempt(site, arguments, call, lane)
                : other(action, site, arguments, call, lane);
    }

    /** Makes one attempt. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object attempt(Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane) {
        Reason stop = lane.stopReason();
        return stop != null
                ? Verdict.refused(stop)
                : Judge.judge(site, arguments, call, lane, Guards.call(site, arguments, call, lane));
    }

    /**
     * Begins an {@link #attempt} that has no guard and no deadline. Unless it {@link #isDone}, {@link #finish} does the
     * rest. Only in pieces does the JIT compiler keep a success apart from the code for failures, and inline it.
     */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable Object begin(
            Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane) {
        return lane.goesOn() ? site.call(arguments, call) : Thrown.NOT_BEGUN;
    }

    /** Returns whether what {@link #begin} returned is the answer, given that no helper tests values. */
    static boolean isDone(@Nullable Object begun, Lane lane) {
        return !(begun instanceof Thrown) && lane.goesOn();
    }

    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable Object finish(
            Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane, @Nullable Object begun) {
        return (begun instanceof Thrown thrown && thrown.kind() == Thrown.Kind.NOT_BEGUN)
                ? attempt(site, arguments, call, lane)
                : Judge.judge(site, arguments, call, lane, begun);
    }

    private static <I extends @Nullable Object, T extends @Nullable Object> @Nullable Object other(
            Action action, Site<Object, I, T> site, Object arguments, Call<I, T> call, Lane lane) {
        Exception error = call.error;
        if (action == Action.JUDGE_CHILD || action == Action.TIME_OUT_CHILD) {
            Object ended = error == null ? call.value : Site.failed(error);
            return Judge.judge(
                    site, arguments, call, lane, action == Action.JUDGE_CHILD ? ended : Thrown.timedOut(site, ended));
        }
        Reason stop = UserCode.stopBefore(call, lane);
        if (stop != null) {
            return Verdict.refused(stop);
        }
        if (action == Action.PREPARE) {
            Object prepared = Preparer.prepare(site.node(), Erased.cast(arguments), call, lane);
            stop = lane.stopReason();
            return (stop == null || prepared instanceof Verdict) ? prepared : Verdict.refused(stop);
        }
        if (action == Action.FALLBACK) {
            return Judge.unlessStopped(
                    UserCode.run(call, lane, Reason.HELPER_FAILED, () -> Judge.fallBack(site, arguments, call)), lane);
        }
        Object input = Guards.call(site, arguments, call, lane);
        if (input instanceof Thrown || input instanceof Verdict) {
            return Judge.judge(site, arguments, call, lane, input);
        }
        return new ChildInput(
                input,
                site.timeout == Timekeeper.NEVER
                        ? 0
                        : call.timeoutAt - lane.clock().nanos());
    }
}
