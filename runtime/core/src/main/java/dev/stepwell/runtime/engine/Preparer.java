package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.ControlPolicy;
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

    /** Returns a {@link Prepared}, or a {@link Verdict}. */
    static <
                    K extends @Nullable Object,
                    A extends @Nullable Object,
                    I extends @Nullable Object,
                    T extends @Nullable Object>
            @Nullable Object prepare(Node<K, A, I, T, ?> node, K keys, Call<I, T> call, Lane lane) {
        ControlPolicy control = node.policy.control();
        if (node.asksCondition) {
            Object holds = UserCode.run(call, lane, Reason.HELPER_FAILED, () -> node.condition(keys));
            if (!(holds instanceof Boolean answer)) {
                return holds;
            }
            if (answer != (control.when() != null)) {
                return Prepared.SKIPPED;
            }
        }
        Object read = UserCode.run(call, lane, Reason.BAD_KEY, () -> read(node, keys));
        LoopPolicy loop = node.policy.loop();
        if (!(read instanceof Prepared prepared) || loop == null || loop.kind() != LoopPolicy.Kind.WHILE) {
            return read;
        }
        call.value = prepared.from();
        call.previous = prepared.from();
        return UserCode.run(
                call,
                lane,
                Reason.HELPER_FAILED,
                () -> node.test(Erased.cast(prepared.arguments()), call)
                        ? prepared
                        : new Prepared(Reason.CONDITION_MET, prepared.arguments(), List.of(), prepared.from()));
    }

    private static <K extends @Nullable Object> Object read(Node<K, ?, ?, ?, ?> node, K keys) throws Exception {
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
            items = new ItemList(copy);
        }
        return new Prepared(null, node.arguments(keys), items, node.from(keys));
    }
}
