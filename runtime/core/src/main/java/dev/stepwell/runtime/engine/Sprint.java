package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.local.Lane;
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
        boolean onlyKeeps = !node.testsValues && node.undo == null;
        for (int index = progress.next; index < end && !progress.halted && !iterations.lacksPrevious(); index++) {
            call.index = index;
            iterations.take(call);
            Object begun = Performer.begin(node, arguments, call, lane);
            if (onlyKeeps && Performer.isDone(begun, lane)) {
                progress.succeed(index, begun);
            } else {
                iterations.goOnFrom(call, Performer.finish(node, arguments, call, lane, begun));
                call.attempt = 1;
            }
        }
    }
}
