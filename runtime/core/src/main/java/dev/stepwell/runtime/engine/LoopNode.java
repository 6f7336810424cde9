package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.LoopData;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Summary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step with {@code @Loop}.
 *
 * @param <K> the keys that it needs
 * @param <A> what each call needs of them
 * @param <I> an item
 * @param <T> an item's value
 */
public abstract class LoopNode<
                K extends @Nullable Object,
                A extends @Nullable Object,
                I extends @Nullable Object,
                T extends @Nullable Object>
        extends Node<K, A, I, T, LoopResult<I, T>> {
    /** Makes a step that calls a method for each item. */
    protected LoopNode(StepPolicy policy, Wiring wiring) {
        super(policy, wiring, null);
    }

    /** Makes a step that runs a child flow for each item. */
    protected LoopNode(StepPolicy policy, Wiring wiring, AbstractFlow<?, ?, ?> child) {
        super(policy, wiring, child);
    }

    @Override
    protected final @Nullable Object eachInTurn(A arguments, Call<I, T> call) {
        return Legs.independent(this, arguments, call);
    }

    @Override
    final LoopResult<I, T> uncalled(Summary summary) {
        return new LoopData<>(summary, List.of(), List.of(), List.of(), List.of());
    }

    @Override
    final LoopResult<I, T> result(Summary summary, Prepared prepared, Iterations<I, T> iterations) {
        List<I> started = iterations.startedItems();
        if (iterations.progress.endings().isEmpty()) {
            List<T> all = iterations.progress.valuesBelow(started.size(), List.of());
            return new LoopData<I, T>(summary, started, all, List.of(), List.of());
        }
        List<Ending> failed = new ArrayList<>();
        List<Ending> recovered = new ArrayList<>();
        for (Ending ending : iterations.progress.endings()) {
            if (ending.index() < started.size()) {
                (ending.succeeded() ? recovered : failed).add(ending);
            }
        }
        List<T> values = iterations.progress.valuesBelow(started.size(), failed);
        return new LoopData<I, T>(summary, started, values, List.copyOf(failed), List.copyOf(recovered));
    }
}
