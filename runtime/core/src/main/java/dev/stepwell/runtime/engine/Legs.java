package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The inner loops of a {@link Sprint}. Each runs iteration after iteration while they simply succeed, and returns what the
 * last one gave, with the call still at that one.
 *
 * <p>They are small and free of the code for failures, or the JIT compiler would not inline them into each step's
 * {@link Node#callEach}.
 */
final class Legs {
    /** The call's value met the condition, or the run is stopping, or the condition threw this. */
    record Tested(@Nullable Exception error) {
        static final Tested LAST = new Tested(null);

        Verdict verdict(@Nullable Object value, Lane lane) {
            return error == null
                    ? Verdict.returned(Reason.CONDITION_MET, value)
                    : UserCode.failure(error, lane, Reason.HELPER_FAILED).afterReturnOf(value);
        }
    }

    private Legs() {}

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

    /**
     * The leg for iterations whose value is tested by the loop's condition, or handed to the next. If the last one has
     * been tested, it ends with a {@link Tested}.
     */
    @SuppressWarnings("DuplicateBranches")
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object chained(Site<A, I, T> site, A arguments, Call<I, T> call) {
        Lane lane = Objects.requireNonNull(call.scope.directLane);
        @Nullable Object[] values = Objects.requireNonNull(call.iterations).progress.values;
        for (int index = call.index; ; call.index = ++index) {
            // In a branch of its own, the JIT compiler sees that an Optional is not empty, and does without it.
            boolean follows = site.takesPrevious && call.previous != null;
            Object value = follows ? site.call(arguments, call) : site.call(arguments, call);
            // The engine knows what a null means for the next iteration.
            if (index + 1 == call.end || value instanceof Thrown || (value == null && site.takesPrevious)) {
                return value;
            }
            call.value = value;
            try {
                if (Judge.endsLoop(site, arguments, call) || !lane.goesOn()) {
                    return Tested.LAST;
                }
            } catch (Exception e) {
                return new Tested(e);
            }
            if (index < values.length) {
                values[index] = value;
            }
            call.previous = value;
        }
    }

    /** The leg for a subflow, whose child runs share one scope. It ends with what a child gave, unless the method threw. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object throughChild(AbstractFlow<?, ?, ?> child, Node<?, A, I, T, ?> node, A arguments, Call<I, T> call) {
        @Nullable Object[] values = Objects.requireNonNull(call.iterations).progress.values;
        Scope scope = Objects.requireNonNull(call.childScope);
        Lane lane = Objects.requireNonNull(scope.directLane);
        int last = call.end - 1;
        for (int index = call.index; ; index++) {
            call.index = index;
            Object input;
            try {
                input = node.childInput(arguments, call);
            } catch (Exception e) {
                return Site.failed(e);
            }
            if (input instanceof Thrown) {
                return input;
            }
            Object given = child.runAsChild(scope, input);
            if (index == last || !scope.recycle() || !lane.goesOn()) {
                return given;
            }
            values[index] = given;
        }
    }
}
