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
import io.temporal.activity.DynamicActivity;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.EncodedValues;
import io.temporal.common.converter.RawValue;
import io.temporal.payload.context.ActivitySerializationContext;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one piece of user code. A step's failure is the activity's result, so that only the engine retries it. The
 * activity itself fails only when the call was not made or came to no end.
 */
final class CallActivity implements DynamicActivity {
    private static final System.Logger LOG = System.getLogger("dev.stepwell");

    private final Registry registry;
    private final DataConverter converter;
    private final Duration beat;
    private final BooleanSupplier shuttingDown;

    CallActivity(Registry registry, DataConverter converter, Duration beat, BooleanSupplier shuttingDown) {
        this.registry = registry;
        this.converter = converter;
        this.beat = beat;
        this.shuttingDown = shuttingDown;
    }

    @Override
    public Object execute(EncodedValues input) {
        JsonText.Members request = JsonText.members(Wire.text(input.get(0, RawValue.class)));
        Envelope envelope = JsonText.read(request.get("for"), Envelope.class);
        Deployed<?> flow = registry.find(envelope.flow());
        if (flow == null || !flow.fingerprint.equals(envelope.fingerprint())) {
            throw Failures.of(Failures.FLOW_CHANGED, "this worker does not have the run's " + envelope.flow());
        }
        try {
            Action action = JsonText.read(request.get("action"), Action.class);
            return Wire.pack(new Execution(flow, envelope, action).answer(request));
        } catch (Error e) {
            LOG.log(Level.ERROR, "an Error ends a run of " + flow.name(), e);
            String activity = Activity.getExecutionContext().getInfo().getActivityType();
            throw Failures.of(
                    Failures.BROKEN, "'" + activity + "' threw " + e.getClass().getName());
        }
    }

    private final class Execution {
        private final ActivityExecutionContext context = Activity.getExecutionContext();
        private final Deployed<?> flow;
        private final Envelope envelope;
        private final Action action;
        private final Lane shared;

        Execution(Deployed<?> flow, Envelope envelope, Action action) {
            this.flow = flow;
            this.envelope = envelope;
            this.action = action;
            this.shared = Lane.shared(flow.flow.options());
        }

        String answer(JsonText.Members request) {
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
                    answer = lost ? salvage(call, verdict) : verdict;
                }
                return write(forms, call, answer);
            }
        }

        /** Keeps a value that came in spite of the worker's end, unless a helper's word on it is missing. */
        private @Nullable Object salvage(CallData call, Verdict verdict) {
            StepPolicy step = flow.stepAt(call.path()).policy();
            boolean tested = (step.loop() != null && step.loop().condition() != null)
                    || (step.retry() != null && step.retry().whenResult() != null);
            if (verdict.succeeded() && (call.path().undo() || !tested)) {
                return verdict.value();
            }
            throw Failures.of(Failures.CALL_LOST, "the worker stopped during the call");
        }

        private String write(StepForms forms, CallData call, @Nullable Object answer) {
            StepPolicy step = flow.stepAt(call.path()).policy();
            Exception problem;
            try {
                String json = forms.writeAnswer(answer instanceof Verdict verdict ? shortened(verdict) : answer);
                int size = wire().size(json);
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
            CallPath at = call.path();
            if (undo == null || undo.failedCallsToo() || at.undo()) {
                return;
            }
            CallPath path = new CallPath(at.parent(), at.workflow(), at.step(), true, at.index(), 1);
            long never = Timekeeper.NEVER;
            CallData data =
                    new CallData(path, call.arguments(), call.item(), call.previous(), value, null, never, never);
            flow.flow.undo(envelope.run(), List.of(new Undoable(0, data)), new LocalHost(shared));
        }

        private Wire wire() {
            return new Wire(converter, new ActivitySerializationContext(context.getInfo()));
        }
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
