package dev.stepwell.temporal;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.ChildInput;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.Call;
import dev.stepwell.runtime.engine.Host;
import dev.stepwell.runtime.engine.Iterations;
import dev.stepwell.runtime.engine.Moment;
import io.temporal.workflow.Async;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The host inside a Temporal workflow: user code is an activity, a wait is a timer, and a long loop is children. */
final class WorkflowHost implements Host {
    private final Session session;

    /** Whether this runs an undo or an {@code always} step. */
    final boolean shielded;

    WorkflowHost(Session session, boolean shielded) {
        this.session = session;
        this.shielded = shielded;
    }

    boolean isStopped() {
        return !shielded && session.isStopped();
    }

    @Override
    public @Nullable Object perform(Action action, Call<?, ?> call) {
        ifLive(call::markLive);
        Object answer = new RemoteCall(session, this, action, call).perform();
        ifLive(call::markLive);
        if (!shielded && answer instanceof Verdict verdict && verdict.reason() == Reason.CANCELLED) {
            session.stop();
        }
        // A short call ends before it hears of a cancellation. What is no value yet is stopped at the next call.
        boolean value = !(answer instanceof Prepared || answer instanceof ChildInput);
        return isStopped() && value ? Verdict.of(answer).stoppedBy(Reason.CANCELLED) : answer;
    }

    @Override
    public long now(Moment moment, @Nullable CallPath path) {
        return now();
    }

    static long now() {
        return TimeUnit.MILLISECONDS.toNanos(Workflow.currentTimeMillis());
    }

    @Override
    public @Nullable Reason sleep(Moment moment, CallPath path, long nanos) {
        // Timers drop what is finer than a millisecond, and a wait must not be shorter than was asked.
        pause(Duration.ofMillis(-Math.floorDiv(-nanos, 1_000_000)));
        return isStopped() ? Reason.CANCELLED : null;
    }

    void pause(Duration duration) {
        if (!isStopped() && !session.isBroken()) {
            Workflow.await(duration, () -> isStopped() || session.isBroken());
        }
        session.throwIfBroken();
    }

    @Override
    public <T extends @Nullable Object> T atomically(Object state, Supplier<T> change) {
        return change.get();
    }

    @Override
    public void fork(int workers, Consumer<Host> work) {
        List<Promise<Void>> helpers = new ArrayList<>();
        for (int hired = session.history.hire(workers - 1); hired > 0; hired--) {
            helpers.add(Async.procedure(() -> {
                work(work);
                session.history.dismiss();
            }));
        }
        work(work);
        helpers.forEach(Promise::get);
        session.throwIfBroken();
    }

    @Override
    public <T extends @Nullable Object> T shielded(Function<Host, T> body) {
        return body.apply(new WorkflowHost(session, true));
    }

    @Override
    public boolean hasRoom(Iterations<?, ?> iterations) {
        Cargo cargo = session.cargo;
        if (cargo != null && cargo.isOf(iterations)) {
            return !cargo.hasBegun(iterations) || !(cargo.isFull() || session.history.isLong());
        }
        // A child workflow has more events than the one call of a plain step, and a stopped loop makes no call.
        return !session.history.isLong()
                || isStopped()
                || (iterations.policy().loop() == null
                        && session.flow.stepAt(iterations.path()).child() == null);
    }

    @Override
    public void advance(Iterations<?, ?> iterations) {
        Parts parts = new Parts(session, this);
        while (!iterations.isOver()) {
            if (hasRoom(iterations)) {
                iterations.runHere(this, iterations.remaining());
            } else {
                ifLive(iterations::markLive);
                parts.advance(iterations);
                ifLive(iterations::markLive);
            }
        }
    }

    @Override
    public List<Failure> unwind(List<Undoable> calls, Function<List<Undoable>, List<Failure>> here) {
        Parts parts = new Parts(session, new WorkflowHost(session, true));
        List<Failure> failures = new ArrayList<>();
        for (int next = 0; next < calls.size(); ) {
            List<Undoable> left = calls.subList(next, calls.size());
            int done = session.history.isLong() && left.size() > 1 ? parts.undo(left, failures) : 0;
            if (done == 0) {
                failures.addAll(here.apply(left.subList(0, 1)));
            }
            next += Math.max(1, done);
        }
        return failures;
    }

    private void work(Consumer<Host> work) {
        try {
            work.accept(this);
        } catch (RuntimeException e) {
            session.breakOff(e);
        }
    }

    private static void ifLive(Runnable report) {
        if (!WorkflowUnsafe.isReplaying()) {
            report.run();
        }
    }
}
