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
        Progress progress = iterations.progress;
        return new RepeatData<T>(summary, Erased.cast(values(prepared, progress)), progress.started());
    }

    private List<@Nullable Object> values(Prepared prepared, Progress progress) {
        LoopPolicy loop = Objects.requireNonNull(policy.loop());
        if (!loop.collect()) {
            return progress.hasPrevious ? Collections.singletonList(progress.previous) : List.of();
        }
        List<@Nullable Object> values = progress.valuesBelow(progress.next - progress.failures, List.of());
        if (loop.from() == null) {
            return values;
        }
        List<@Nullable Object> all = new ArrayList<>(values);
        all.add(0, prepared.from());
        return Collections.unmodifiableList(all);
    }
}
