package dev.stepwell.jdbc;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.json.seam.StepForms;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.Call;
import dev.stepwell.runtime.engine.Host;
import dev.stepwell.runtime.engine.Moment;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers the engine from the journal where it can, and else asks the in-process host and records the answer. Records
 * are committed just before the next call or wait, and when a thread's work ends.
 *
 * <p>What happened outranks what today's timing would decide: where the journal shows that an item went on, or that it
 * gave up, it does so again.
 */
final class JournalHost implements Host {
    /** A time at which no limit has passed, and from which the distance to any limit fits a long. */
    private static final long LONG_AGO = Long.MIN_VALUE / 4;

    private final Recording run;
    private final History history;
    private final Host local;

    /** Whether other threads may be replaying. */
    private final boolean forked;

    /** The failed attempt that this thread made last, until it is known whether a retry follows. */
    private @Nullable CallPath undecided;

    /** The retry that this thread refused last, because the journal shows that the item gave up. */
    private @Nullable CallPath withheld;

    /** The outermost step for which it has been checked that all before it was replayed. */
    private @Nullable String checkedStep;

    JournalHost(Recording run, Host local, boolean forked) {
        this.run = run;
        this.history = run.history;
        this.local = local;
        this.forked = forked;
    }

    @Override
    public @Nullable Object perform(Action action, Call<?, ?> call) {
        CallPath path = call.path();
        if (path.equals(withheld)) {
            // The fallback is recorded under the last attempt that was made.
            path = withAttempt(path, path.attempt() - 1);
        }
        Slot slot = Slot.of(action, path);
        boolean attempts = action == Action.ATTEMPT || action == Action.ENTER_CHILD;
        if (attempts && undecided != null && path.equals(next(undecided))) {
            undecided = null;
        }
        noteGivingUp();
        StepForms forms = run.forms.at(path);
        String recorded = history.replay(slot);
        Object answer;
        if (recorded != null) {
            answer = forms.readAnswer(recorded);
        } else if (attempts && path.attempt() > 1 && gaveUp(withAttempt(path, path.attempt() - 1))) {
            withheld = path;
            return Verdict.refused(Reason.RETRIES_EXHAUSTED);
        } else if (run.isFinished()) {
            throw Recording.codeDiffers("the run finished without " + path + ", which the code now comes to");
        } else {
            answer = performLive(action, call, slot, forms);
        }
        if (answer instanceof Verdict verdict && verdict.reason() == Reason.CALL_FAILED) {
            undecided = path;
        }
        return answer;
    }

    private @Nullable Object performLive(Action action, Call<?, ?> call, Slot slot, StepForms forms) {
        if (run.suspended) {
            return Verdict.refused(Reason.SUSPENDED);
        }
        requireThePastReplayed(call.path());
        StepPolicy policy = call.policy();
        Slot begun = slot.begun();
        boolean begunBefore = history.has(begun);
        if (action == Action.ATTEMPT || action == Action.ENTER_CHILD || action == Action.FALLBACK) {
            if (!begunBefore && policy.undo() != null && policy.undo().failedCallsToo()) {
                run.note(begun, true);
            }
            run.secure();
        }
        Object answer = local.perform(action, call);
        if (answer instanceof Verdict verdict && verdict.reason() == Reason.SUSPENDED) {
            run.suspended = true;
            if (forms.keepsValue(call.path(), verdict)) {
                run.answer(slot, forms.writeAnswer(verdict.value()));
            }
            return answer;
        }
        if (begunBefore
                && answer instanceof Verdict verdict
                && !verdict.called()
                && verdict.reason().stopsRun()) {
            // An earlier owner may have made this call, so its undo is due.
            answer = Verdict.failed(verdict.reason(), true, verdict.error());
        }
        if (answer instanceof Prepared && forms.preparesAlike()) {
            run.repeatableAnswer(slot, forms.writeAnswer(answer));
        } else {
            run.answer(slot, forms.writeAnswer(answer));
        }
        return answer;
    }

    @Override
    public long now(Moment moment, @Nullable CallPath path) {
        if (path != null && (moment == Moment.BACKOFF || moment == Moment.PAUSE) && wentOn(moment, path)) {
            return LONG_AGO;
        }
        return recorded(Slot.of("now", moment, path), () -> local.now(moment, path));
    }

    @Override
    public @Nullable Reason sleep(Moment moment, CallPath path, long nanos) {
        Slot stopped = Slot.of("stopped", moment, path);
        String stop = history.replay(stopped);
        if (stop != null) {
            return JsonText.read(stop, Reason.class);
        }
        if (run.isFinished() || wentOn(moment, path) || (moment == Moment.BACKOFF && gaveUp(path))) {
            return null;
        }
        if (run.suspended) {
            return Reason.SUSPENDED;
        }
        long now = run.clock.nanos();
        long passed = Math.max(0, now - recorded(Slot.of("wait", moment, path), () -> now));
        if (passed >= nanos) {
            return null;
        }
        run.commit();
        Reason reason = local.sleep(moment, path, nanos - passed);
        if (reason == Reason.SUSPENDED) {
            run.suspended = true;
        } else if (reason != null) {
            run.note(stopped, JsonText.write(reason));
        }
        return reason;
    }

    @Override
    public boolean claim(Moment moment, CallPath path, boolean open) {
        Slot slot = Slot.of("claim", moment, path);
        String recorded = history.replay(slot);
        if (recorded != null || wentOn(moment, path)) {
            return !"false".equals(recorded);
        }
        run.note(slot, open);
        return open;
    }

    @Override
    public long number(Moment moment, CallPath path, long next) {
        Slot slot = Slot.of("number", moment, path);
        if (moment == Moment.BACKOFF && !history.has(slot) && (wentOn(moment, path) || gaveUp(path))) {
            // A reopened step has its whole budget again, and what is only replayed takes none of it.
            return -1;
        }
        return recorded(slot, () -> Math.max(next, history.nextNumber(slot)));
    }

    @Override
    public <T extends @Nullable Object> T atomically(Object state, Supplier<T> change) {
        return local.atomically(state, change);
    }

    @Override
    public void fork(int workers, Consumer<Host> work) {
        noteGivingUp();
        local.fork(workers, worker -> {
            JournalHost host = new JournalHost(run, worker, true);
            work.accept(host);
            host.noteGivingUp();
            // The others may be in long calls, and this thread's last result must not wait for them.
            run.commit();
        });
    }

    @Override
    public <T extends @Nullable Object> T shielded(Function<Host, T> body) {
        noteGivingUp();
        return local.shielded(shield -> {
            JournalHost host = new JournalHost(run, shield, forked);
            host.checkedStep = checkedStep;
            T result = body.apply(host);
            host.noteGivingUp();
            checkedStep = host.checkedStep;
            return result;
        });
    }

    /** Records that the last failed attempt was not retried, now that this thread has turned to something else. */
    void noteGivingUp() {
        if (undecided != null && !gaveUp(undecided)) {
            run.note(Slot.last(undecided), true);
        }
        undecided = null;
    }

    private boolean gaveUp(CallPath attempt) {
        return !history.isEmpty() && (history.has(Slot.last(attempt)) || run.isFinished());
    }

    /** Returns whether the journal has the attempt that this moment leads to. */
    private boolean wentOn(Moment moment, CallPath path) {
        if (history.isEmpty()) {
            return false;
        }
        CallPath attempt = moment == Moment.BACKOFF || moment == Moment.RETRY ? next(path) : path;
        return history.has(Slot.of(Action.ATTEMPT, attempt)) || history.has(Slot.of(Action.ENTER_CHILD, attempt));
    }

    private long recorded(Slot slot, LongSupplier live) {
        String recorded = history.replay(slot);
        if (recorded != null) {
            return Long.parseLong(recorded);
        }
        long value = live.getAsLong();
        run.note(slot, value);
        return value;
    }

    /**
     * Changed counts or conditions may lead past recorded calls, which would then be lost and never undone. Only within
     * the present step may answers still lie ahead, left by workers or by a child run.
     */
    private void requireThePastReplayed(CallPath path) {
        CallPath outermost = path;
        while (outermost.parent() != null) {
            outermost = outermost.parent();
        }
        String step = outermost.undo() ? "" : outermost.step();
        if (!forked && !step.equals(checkedStep)) {
            checkedStep = step;
            run.requireReplayed(slot -> !Place.of(slot.path()).step().equals(step));
        }
    }

    private static CallPath next(CallPath path) {
        return withAttempt(path, path.attempt() + 1);
    }

    private static CallPath withAttempt(CallPath path, int attempt) {
        return new CallPath(path.parent(), path.workflow(), path.step(), path.undo(), path.index(), attempt);
    }
}
