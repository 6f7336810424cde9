package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The in-process short cut through a loop: it makes first attempts itself, because the host would only pass them on.
 *
 * <p>Each leg runs iteration after iteration while they simply succeed, and returns what the last one gave, with the
 * call still at that one. The engine finishes it, so retries, fallbacks and stops are handled in one place. A leg is
 * small and free of the code for failures, or the JIT compiler would not inline a step's method into it.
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
        boolean chained = node.testsValues || iterations.takesPrevious;
        boolean oneByOne = needsEngineAfterEach(node, chained);
        while (progress.next < end && !progress.halted && !iterations.lacksPrevious() && lane.goesOn()) {
            int first = progress.next;
            // Numbered now, because the child run that ends this leg may have newer calls to undo.
            long order = (node.undo == null || oneByOne) ? 0 : call.scope.run().nextUndo++;
            iterations.moveToNext(call);
            call.end = oneByOne ? first + 1 : end;
            Object answer = node.child == null ? plainLeg(node, chained, call, lane) : childLeg(node.child, call, lane);
            progress.arrive(call.index, call.previous);
            if (node.undo != null && call.index > first) {
                iterations.ledger().note(order, call, new Streak(call.items, progress.values, first, call.index));
            }
            iterations.goOnFrom(call, answer);
        }
    }

    /** The leg for items that know nothing of one another. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object independent(Site<A, I, T> site, A arguments, Call<I, T> call) {
        Lane lane = Objects.requireNonNull(call.scope.directLane);
        @Nullable Object[] values = Objects.requireNonNull(call.iterations).progress.values;
        int last = call.end - 1;
        for (int index = call.index; ; index++) {
            call.index = index;
            Object value = site.call(arguments, call);
            if (index == last || !Site.succeeded(value, lane)) {
                return value;
            }
            values[index] = value;
        }
    }

    /** The leg for iterations whose value is tested by the loop's condition, or handed to the next. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object chained(Site<A, I, T> site, A arguments, Call<I, T> call) {
        Lane lane = Objects.requireNonNull(call.scope.directLane);
        Iterations<I, T> iterations = Objects.requireNonNull(call.iterations);
        Progress progress = iterations.progress;
        int last = call.end - 1;
        for (int index = call.index; ; index++) {
            call.index = index;
            Object value = site.call(arguments, call);
            // The engine knows what a null means for the next iteration.
            if (index == last || value instanceof Thrown || (value == null && iterations.takesPrevious)) {
                return value;
            }
            call.value = value;
            boolean met;
            try {
                met = Judge.endsLoop(site, arguments, call);
            } catch (Exception e) {
                return UserCode.failure(e, lane, Reason.HELPER_FAILED).afterReturnOf(value);
            }
            if (met || !lane.goesOn()) {
                return Judge.unlessStopped(Verdict.returned(Reason.CONDITION_MET, value), lane);
            }
            progress.store(index, value);
            call.previous = value;
        }
    }

    /** The leg for a subflow, whose child runs share one scope. It ends with a child's result, unless the method threw. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object, R extends FlowResult>
            Object throughChild(AbstractFlow<?, ?, R> child, Site<A, I, T> site, A arguments, Call<I, T> call) {
        @Nullable Object[] values = Objects.requireNonNull(call.iterations).progress.values;
        Scope scope = Objects.requireNonNull(call.childScope);
        Lane lane = Objects.requireNonNull(scope.directLane);
        int last = call.end - 1;
        for (int index = call.index; ; index++) {
            call.index = index;
            Object input = site.call(arguments, call);
            if (input instanceof Thrown) {
                return input;
            }

            R result = child.runSteps(scope, Erased.cast(input));
            if (index == last || !scope.isClean() || !lane.goesOn()) {
                return result;
            }
            values[index] = child.output(result);
        }
    }

    private static @Nullable Object plainLeg(
            Node<?, Object, Object, Object, ?> node, boolean chained, Call<Object, Object> call, Lane lane) {
        // What a @Loop has inlined is the leg for independent items.
        Object ended = (chained && node instanceof LoopNode)
                ? chained(node, call.arguments, call)
                : node.callEach(call.arguments, call);
        return Judge.judge(call, lane, ended);
    }

    private static <R extends FlowResult> @Nullable Object childLeg(
            AbstractFlow<?, ?, R> child, Call<Object, Object> call, Lane lane) {
        Scope scope = Scope.ofChild(call, child, Timekeeper.NEVER);
        call.childScope = scope;
        Object ended;
        try {
            ended = call.site.node().callEach(call.arguments, call);
        } finally {
            scope.closeStreams();
        }
        return ended instanceof Thrown
                ? Judge.judge(call, lane, ended)
                : ChildRun.conclude(call, child, scope, Erased.<R>cast(ended), Timekeeper.NEVER);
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
