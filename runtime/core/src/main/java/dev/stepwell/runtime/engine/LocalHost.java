package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.local.Fork;
import dev.stepwell.runtime.local.Lane;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The host that calls directly, on this process's threads and clock. Durable hosts wrap it. */
public final class LocalHost implements Host {
    final Lane lane;

    /** Makes the host of a lane. */
    public LocalHost(Lane lane) {
        this.lane = lane;
    }

    @Override
    public @Nullable Object perform(Action action, Call<?, ?> call) {
        call.markLive();
        Listeners listeners = call.scope.run().wiring.listeners;
        if (listeners == null) {
            return Performer.perform(action, call.erased(), lane);
        }
        List<AutoCloseable> contexts = listeners.enter(call.scope.run(), call);
        try {
            return Performer.perform(action, call.erased(), lane);
        } finally {
            Listeners.leave(contexts);
        }
    }

    @Override
    public long now(Moment moment, @Nullable CallPath path) {
        return lane.clock().nanos();
    }

    @Override
    public @Nullable Reason sleep(Moment moment, CallPath path, long nanos) {
        return lane.sleep(nanos);
    }

    @Override
    public <T extends @Nullable Object> T atomically(Object state, Supplier<T> change) {
        synchronized (state) {
            return change.get();
        }
    }

    @Override
    public void fork(int workers, Consumer<Host> work) {
        Fork.run(lane, workers, worker -> work.accept(new LocalHost(worker)));
    }

    @Override
    public <T extends @Nullable Object> T shielded(Function<Host, T> body) {
        return lane.shielded(shield -> body.apply(new LocalHost(shield)));
    }
}
