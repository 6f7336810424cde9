package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.dsl.internal.UndoPolicy;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.json.seam.StepForms;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.CallData;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.LocalHost;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.common.converter.DataConverter;
import io.temporal.payload.context.ActivitySerializationContext;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One action of the engine on the worker that got it, from the request to an answer that can be sent. */
final class CallRun {
    private static final long FIRST_WAIT_MILLIS = 100;
    private static final long LONGEST_WAIT_MILLIS = 10_000;

    private final ActivityExecutionContext context = Activity.getExecutionContext();
    private final Deployed<?> flow;
    private final Envelope envelope;
    private final Action action;
    private final Lane shared;
    private final Wire wire;

    CallRun(Deployed<?> flow, Envelope envelope, Action action, DataConverter converter) {
        this.flow = flow;
        this.envelope = envelope;
        this.action = action;
        this.shared = Lane.shared(flow.flow.options());
        this.wire = new Wire(converter, new ActivitySerializationContext(context.getInfo()));
    }

    String answer(JsonText.Members request, Duration beat, BooleanSupplier shuttingDown) {
        Lane lane = shared.stoppable(Reason.CANCELLED);
        long shift = lane.clock().nanos()
                - TimeUnit.MILLISECONDS.toNanos(context.getInfo().getStartedTimestamp());
        StepForms forms = flow.forms.at(JsonText.read(request.get("path"), CallPath.class));
        try (Heartbeat heartbeat = new Heartbeat(context, beat, lane)) {
            CallData call;
            try {
                call = onThisClock(new SeamJson(flow.forms).readCall(request), shift);
            } catch (CodecException e) {
                return forms.writeAnswer(Verdict.failed(Reason.HOST_LIMIT, false, Failures.limit(e)));
            }
            Object answer = lane.occupy(() -> flow.flow.perform(envelope.run(), action, call, lane));
            // The thread is the SDK's, and has yet to send the answer.
            Thread.interrupted();
            if (answer instanceof Verdict verdict && verdict.reason() == Reason.CANCELLED) {
                boolean lost = heartbeat.isLost() || (!heartbeat.isCancelled() && shuttingDown.getAsBoolean());
                if (lost && !forms.keepsValue(call.path(), verdict)) {
                    throw lost();
                }
                answer = lost ? verdict.value() : verdict;
            }
            return write(forms, call, answer, heartbeat);
        }
    }

    private String write(StepForms forms, CallData call, @Nullable Object answer, Heartbeat heartbeat) {
        StepPolicy step = forms.step().policy();
        Exception problem;
        try {
            String json = forms.writeAnswer(answer instanceof Verdict verdict ? shortened(verdict) : answer);
            int size = measure(json, heartbeat);
            if (size <= envelope.room()) {
                return json;
            }
            problem = new StepException(Oversize.message(Oversize.answer(action, step), size, envelope.room()));
        } catch (CodecException e) {
            problem = Failures.limit(e);
        }
        Verdict verdict = Verdict.of(answer);
        if (verdict.returned() && (action == Action.ATTEMPT || action == Action.JUDGE_CHILD)) {
            undoHere(call, step.undo(), verdict.value());
        }
        return forms.writeAnswer(Verdict.failed(Reason.HOST_LIMIT, verdict.called(), problem));
    }

    /** Only this process will ever have the value. An undo that can do without it is left to the engine. */
    private void undoHere(CallData call, @Nullable UndoPolicy undo, @Nullable Object value) {
        if (undo == null || undo.failedCallsToo() || call.path().undo()) {
            return;
        }
        flow.flow.undo(envelope.run(), List.of(Undoable.of(0, call, value)), new LocalHost(shared));
    }

    /** Waits for a converter that does not work, as giving the answer up would have the call made again. */
    private int measure(String answer, Heartbeat heartbeat) {
        for (long wait = FIRST_WAIT_MILLIS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MILLIS)) {
            try {
                return wire.measure(answer);
            } catch (Wire.Outage e) {
                Failures.LOG.log(
                        Level.WARNING, "The answer of a call of " + flow.name() + " waits for the data converter", e);
            }
            if (heartbeat.isLost() || !sleep(wait)) {
                throw lost();
            }
        }
    }

    /** Returns false if the worker is shutting down at once. */
    private static boolean sleep(long millis) {
        try {
            Thread.sleep(millis);
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }

    private static RuntimeException lost() {
        return Failures.of(Failures.CALL_LOST, "the worker stopped during the call");
    }

    /** The run's times are the server's, and this machine's clock need not agree with that. */
    private static CallData onThisClock(CallData call, long shift) {
        return new CallData(
                call.path(),
                call.arguments(),
                call.item(),
                call.previous(),
                call.value(),
                call.error(),
                shifted(call.deadline(), shift),
                shifted(call.retryDeadline(), shift));
    }

    private static long shifted(long time, long shift) {
        if (time == Timekeeper.NEVER) {
            return time;
        }
        return shift < 0 ? time + shift : Timekeeper.plus(time, shift);
    }

    private static Verdict shortened(Verdict v) {
        Exception error = v.error() == null ? null : Failures.shortened(v.error());
        return new Verdict(v.reason(), v.called(), v.returned(), v.value(), error, v.waitNanos(), v.fallsBack());
    }
}
