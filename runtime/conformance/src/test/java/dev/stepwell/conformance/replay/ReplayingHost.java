package dev.stepwell.conformance.replay;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.Call;
import dev.stepwell.runtime.engine.Host;
import dev.stepwell.runtime.engine.Iterations;
import dev.stepwell.runtime.engine.LocalHost;
import dev.stepwell.runtime.engine.Moment;
import dev.stepwell.runtime.local.Fork;
import dev.stepwell.runtime.local.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A host that trusts the engine with nothing: each call runs from a copy of its data alone, loops and undos are cut
 * into parts that run from copies too, and every answer comes out of the record.
 *
 * @param forked whether other workers may be in a call, which an eviction would cut short
 */
record ReplayingHost(Pass pass, Lane lane, boolean forked) implements Host {
    private static final int PART = 3;

    @Override
    public Object perform(Action action, Call<?, ?> call) {
        return work(action + " " + call.path(), () -> {
            call.markLive();
            return pass.flow.perform(pass.runId, action, Copies.of(call.data()), lane);
        });
    }

    @Override
    public long now(Moment moment, CallPath path) {
        return pass.answerOnce("now " + moment + " " + path, lane.clock()::nanos);
    }

    @Override
    public Reason sleep(Moment moment, CallPath path, long nanos) {
        return work("sleep " + moment + " " + path, () -> lane.sleep(nanos));
    }

    /** Every worker of a halted loop asks for the same next item, so this question may come again. */
    @Override
    public boolean claim(Moment moment, CallPath path, boolean open) {
        return pass.answer("claim " + moment + " " + path, () -> open);
    }

    @Override
    public long number(Moment moment, CallPath path, long next) {
        return pass.answerOnce("number " + moment + " " + path, () -> next);
    }

    @Override
    public <T> T atomically(Object state, Supplier<T> change) {
        return new LocalHost(lane).atomically(state, change);
    }

    @Override
    public void fork(int workers, Consumer<Host> work) {
        Fork.run(lane, workers, worker -> work.accept(new ReplayingHost(pass, worker, true)));
    }

    @Override
    public <T> T shielded(Function<Host, T> body) {
        return lane.shielded(shield -> body.apply(new ReplayingHost(pass, shield, forked)));
    }

    @Override
    public void advance(Iterations<?, ?> iterations) {
        if (iterations.policy().loop() == null) {
            Host.super.advance(iterations);
            return;
        }
        boolean live = pass.mode != Pass.Mode.REPLAY;
        if (live) {
            iterations.markLive();
        }
        while (!iterations.isOver()) {
            iterations.absorb(Copies.of(pass.flow.advance(pass.runId, Copies.of(iterations.cut(PART)), this, live)));
        }
    }

    @Override
    public List<Failure> unwind(List<Undoable> calls, Function<List<Undoable>, List<Failure>> here) {
        List<Failure> failures = new ArrayList<>();
        for (int from = 0; from < calls.size(); from += PART) {
            List<Undoable> part = calls.subList(from, Math.min(from + PART, calls.size()));
            failures.addAll(Copies.of(pass.flow.undo(pass.runId, Copies.of(part), this)));
        }
        return failures;
    }

    private <T> T work(String question, Supplier<T> live) {
        return pass.answerOnce(question, () -> {
            if (!forked) {
                pass.evictIfDue();
            }
            return live.get();
        });
    }
}
