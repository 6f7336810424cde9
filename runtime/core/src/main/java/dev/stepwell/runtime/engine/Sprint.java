package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import org.jspecify.annotations.Nullable;

/**
 * The in-process short cut through a loop: it makes first attempts itself, because the host would only pass them on.
 *
 * <p>The engine finishes the last iteration of each of its {@link Legs}, so retries, fallbacks and stops are handled in
 * one place.
 */
final class Sprint {
    private Sprint() {}

    /** Runs iterations below {@code end} for as long as the short cut applies, which may be not at all. */
    static void run(Iterations<Object, Object> iterations, Call<Object, Object> call, int end) {
        Lane lane = call.scope.directLane;
        Node<?, Object, Object, Object, ?> node = call.site.node();
        if (lane == null || !applies(node)) {
            return;
        }
        Progress progress = iterations.progress;
        boolean chained = node.testsValues || node.takesPrevious;
        boolean oneByOne = needsEngineAfterEach(node, chained);
        while (progress.next < end && !progress.halted && !iterations.lacksPrevious() && lane.goesOn()) {
            int first = progress.next;
            // Numbered now, because the child run that ends this leg may have newer calls to undo.
            long order = (node.undo == null || oneByOne) ? 0 : call.scope.run().nextUndo++;
            iterations.moveToNext(call);
            call.end = oneByOne ? first + 1 : progress.endOfRoom(end);
            Object answer = node.child == null ? plainLeg(node, chained, call, lane) : childLeg(node.child, call, lane);
            progress.arrive(call.index, call.previous);
            if (node.undo != null && call.index > first) {
                iterations.ledger().note(order, call, new Streak(call.items, progress.values, first, call.index));
            }
            iterations.goOnFrom(call, answer);
        }
    }

    private static @Nullable Object plainLeg(
            Node<?, Object, Object, Object, ?> node, boolean chained, Call<Object, Object> call, Lane lane) {
        // What a @Loop has inlined is the leg for independent items.
        Object ended = (chained && node instanceof LoopNode)
                ? Legs.chained(node, call.arguments, call)
                : node.callEach(call.arguments, call);
        return ended instanceof Legs.Tested tested
                ? Judge.unlessStopped(tested.verdict(call.value, lane), lane)
                : Judge.judge(call, lane, ended);
    }

    private static @Nullable Object childLeg(AbstractFlow<?, ?, ?> child, Call<Object, Object> call, Lane lane) {
        Scope scope = Scope.ofChild(call, child, Timekeeper.NEVER);
        call.childScope = scope;
        Object ended = ChildRun.within(scope, () -> call.site.node().callEach(call.arguments, call));
        return ended instanceof Thrown
                ? Judge.judge(call, lane, ended)
                : ChildRun.conclude(call, scope, ended, Timekeeper.NEVER);
    }

    private static boolean applies(Node<?, ?, ?, ?, ?> node) {
        boolean quietChild = node.child == null || (node.child.deadline == null && node.wiring.listeners == null);
        return node.direct && !node.guarded && quietChild;
    }

    private static boolean needsEngineAfterEach(Node<?, ?, ?, ?, ?> node, boolean chained) {
        RetryPolicy retry = node.policy.retry();
        if (retry != null && retry.whenResult() != null) {
            return true;
        }
        // A streak has one place in the order of undos, which is right only if no other call ends meanwhile.
        if (node.undo != null && (chained || node.wiring.forks || node.undo.guarded || !node.undo.direct)) {
            return true;
        }
        return node.child != null && chained;
    }
}
