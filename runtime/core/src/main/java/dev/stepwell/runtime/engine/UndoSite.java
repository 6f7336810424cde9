package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A step's undo as a site of its own, so that it is retried and timed like any other call. */
final class UndoSite<A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object>
        extends Site<A, I, T> {
    private final Node<?, A, I, T, ?> node;

    UndoSite(StepPolicy policy, Wiring wiring, Node<?, A, I, T, ?> node) {
        super(policy, wiring);
        this.node = node;
    }

    @Override
    protected @Nullable Object call(A arguments, Call<I, T> call) {
        return node.callUndo(arguments, call);
    }

    @Override
    protected boolean retryWhen(Exception error, A arguments, Call<I, T> call) throws Exception {
        return node.retryUndoWhen(error, arguments, call);
    }

    @Override
    protected Optional<Duration> retryAfter(Exception error, A arguments, Call<I, T> call) throws Exception {
        return node.retryUndoAfter(error, arguments, call);
    }

    @Override
    Node<?, A, I, T, ?> node() {
        return node;
    }
}
