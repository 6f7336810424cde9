package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The in-process short cut through a loop: it makes first attempts itself, because the host would only pass them on. */
final class Sprint {
    private Sprint() {}

    /** Runs iterations below {@code end} for as long as the short cut applies, which may be not at all. */
    static <I extends @Nullable Object, T extends @Nullable Object> void run(
            Iterations<I, T> iterations, Call<I, T> call, int end) {
        Lane lane = call.scope.directLane;
        Node<?, Object, I, T, ?> node = Erased.cast(call.site);
        if (lane == null || !node.direct || node.guarded) {
            return;
        }
        Progress progress = iterations.progress;
        Object arguments = Erased.cast(call.arguments);
        boolean inTurn = node instanceof RepeatNode
                || (node instanceof LoopNode && !node.testsValues && node.undo == null && !iterations.takesPrevious);
        call.end = end;
        while (progress.next < end && !progress.halted && !iterations.lacksPrevious()) {
            call.index = progress.next;
            call.attempt = 1;
            iterations.take(call);
            Object begun = inTurn ? node.callEach(arguments, call) : Performer.begin(node, arguments, call, lane);
            progress.next = call.index + 1;
            iterations.goOnFrom(call, Performer.finish(node, arguments, call, lane, begun));
        }
    }

    /** Begins items for as long as they simply succeed, and returns what the last one gave. The call stays at that one. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object storeSuccesses(Site<A, I, T> site, A arguments, Call<I, T> call) {
        Lane lane = Objects.requireNonNull(call.scope.directLane);
        @Nullable Object[] values = Objects.requireNonNull(call.iterations).progress.values;
        if (!lane.goesOn()) {
            return Thrown.NOT_BEGUN;
        }
        int base = call.base;
        int last = call.end - 1;
        for (int index = call.index; ; index++) {
            call.index = index;
            Object begun = site.call(arguments, call);
            // The look at the lane after one call is also the look before the next.
            if (index == last || !Performer.isDone(begun, lane)) {
                return begun;
            }
            values[index - base] = begun;
        }
    }

    /** Does the same for polls, while their condition has them go on. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object repeatSuccesses(Site<A, I, T> site, A arguments, Call<I, T> call) {
        Lane lane = Objects.requireNonNull(call.scope.directLane);
        Iterations<I, T> iterations = Objects.requireNonNull(call.iterations);
        while (true) {
            Object begun = Performer.begin(site, arguments, call, lane);
            // The caller knows what a null means for the next iteration.
            if (call.index == call.end - 1 || begun == null || !Performer.isDone(begun, lane)) {
                return begun;
            }
            Object answer = Judge.unlessStopped(Judge.testValue(site, arguments, call, lane, begun), lane);
            if (answer instanceof Verdict) {
                return answer;
            }
            iterations.progress.succeed(call.index++, begun);
            iterations.take(call);
        }
    }
}
