package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.RepeatResult;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.RepeatData;
import dev.stepwell.runtime.data.Summary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A step with {@code @While} or {@code @Until}.
 *
 * @param <K> the keys that it needs
 * @param <A> what each call needs of them
 * @param <T> a call's value
 */
public abstract class RepeatNode<K extends @Nullable Object, A extends @Nullable Object, T extends @Nullable Object>
        extends Node<K, A, Void, T, RepeatResult<T>> {
    /** Makes a step that repeats a method. */
    protected RepeatNode(StepPolicy policy, Wiring wiring) {
        super(policy, wiring, null);
    }

    /** Makes a step that repeats a child flow. */
    protected RepeatNode(StepPolicy policy, Wiring wiring, AbstractFlow<?, ?, ?> child) {
        super(policy, wiring, child);
    }

    @Override
    final RepeatResult<T> uncalled(Summary summary) {
        return new RepeatData<>(summary, List.of(), 0);
    }

    @Override
    final RepeatResult<T> result(Summary summary, Prepared prepared, Iterations<Void, T> iterations) {
        LoopPolicy loop = Objects.requireNonNull(policy.loop());
        Progress progress = iterations.progress;
        List<@Nullable Object> values = new ArrayList<>();
        if (loop.collect()) {
            if (loop.from() != null) {
                values.add(prepared.from());
            }
            values.addAll(progress.takeValues(progress.next - progress.failures, List.of()));
        } else if (progress.hasPrevious) {
            values.add(progress.previous);
        }
        return new RepeatData<T>(summary, Erased.cast(Collections.unmodifiableList(values)), progress.started());
    }
}
