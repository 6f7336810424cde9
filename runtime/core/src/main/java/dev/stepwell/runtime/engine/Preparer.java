package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: asks a step's condition and reads its keys. */
final class Preparer {
    private Preparer() {}

    /** Prepares a step whose keys are read without any user code. */
    static <K extends @Nullable Object> Prepared plain(Node<K, ?, ?, ?, ?> node, K keys) {
        try {
            return new Prepared(null, node.arguments(keys), List.of(), node.from(keys));
        } catch (Exception e) {
            throw unexpected(e);
        }
    }

    static IllegalStateException unexpected(Exception e) {
        return new IllegalStateException("generated code threw while reading keys that have no path", e);
    }

    /** Returns a {@link Prepared}, or a {@link Verdict}. The call's arguments are the step's keys. */
    static @Nullable Object prepare(Call<Object, Object> call, Lane lane) {
        Reason stop = UserCode.stopBefore(call, lane);
        if (stop != null) {
            return Verdict.refused(stop);
        }
        Object prepared = askAndRead(Erased.cast(call.site), call, lane);
        stop = lane.stopReason();
        return (stop == null || prepared instanceof Verdict) ? prepared : Verdict.refused(stop);
    }

    private static @Nullable Object askAndRead(Node<Object, ?, ?, ?, ?> node, Call<Object, Object> call, Lane lane) {
        if (node.asksCondition) {
            Object answer = UserCode.run(call, lane, Reason.HELPER_FAILED, () -> node.isDue(call.arguments));
            if (!(answer instanceof Boolean due)) {
                return answer;
            }
            if (!due) {
                return Prepared.SKIPPED;
            }
        }
        Object read = UserCode.run(call, lane, Reason.BAD_KEY, () -> read(node, call.arguments));
        return (node.testsAhead && read instanceof Prepared prepared) ? testStart(prepared, call, lane) : read;
    }

    private static Object read(Node<Object, ?, ?, ?, ?> node, Object keys) throws Exception {
        LoopPolicy loop = node.policy.loop();
        List<@Nullable Object> items = List.of();
        if (loop != null && loop.items() != null) {
            Object source = Site.onPath(node.items(keys), loop.items());
            Object[] copy = Items.copy(source, loop.max());
            if (copy == null) {
                String message = "key \"" + loop.items() + "\" has " + Items.describeSize(source)
                        + ", and the loop's max is " + PolicyText.number(loop.max());
                return Verdict.failed(Reason.TOO_MANY_ITEMS, false, new StepException(message));
            }
            items = FixedList.of(copy, copy.length);
        }
        return new Prepared(null, node.arguments(keys), items, node.from(keys));
    }

    /** Asks the condition of a {@code @While} about the value that it starts from. */
    private static @Nullable Object testStart(Prepared prepared, Call<Object, Object> call, Lane lane) {
        call.value = prepared.from();
        call.previous = prepared.from();
        return UserCode.run(
                call,
                lane,
                Reason.HELPER_FAILED,
                () -> call.site.test(Erased.cast(prepared.arguments()), call)
                        ? prepared
                        : new Prepared(Reason.CONDITION_MET, prepared.arguments(), List.of(), prepared.from()));
    }
}
