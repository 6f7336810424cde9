package dev.stepwell.temporal;

import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.engine.Action;
import io.temporal.activity.Activity;
import io.temporal.activity.DynamicActivity;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.EncodedValues;
import io.temporal.common.converter.RawValue;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Runs one piece of user code. A step's failure is the activity's result, so that only the engine retries it. The
 * activity itself fails only when the call was not made or came to no end.
 */
final class CallActivity implements DynamicActivity {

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
        JsonText.Members request = read(input);
        Envelope envelope = JsonText.read(request.get("for"), Envelope.class);
        Deployed<?> flow = registry.find(envelope.flow());
        if (flow == null || !flow.fingerprint.equals(envelope.fingerprint())) {
            throw Failures.of(Failures.FLOW_CHANGED, "this worker does not have the run's " + envelope.flow());
        }
        try {
            Action action = JsonText.read(request.get("action"), Action.class);
            return Wire.pack(new CallRun(flow, envelope, action, converter).answer(request, beat, shuttingDown));
        } catch (Error e) {
            Failures.LOG.log(Level.ERROR, "an Error ends a run of " + flow.name(), e);
            String activity = Activity.getExecutionContext().getInfo().getActivityType();
            throw Failures.of(
                    Failures.BROKEN, "'" + activity + "' threw " + e.getClass().getName());
        }
    }

    /** A call that this worker cannot read goes back to the run, which tries again later. */
    private static JsonText.Members read(EncodedValues input) {
        RawValue request;
        try {
            request = input.get(0, RawValue.class);
        } catch (RuntimeException e) {
            Failures.LOG.log(
                    Level.WARNING, "The data converter cannot decode a call, which waits until a worker can", e);
            throw Failures.of(Failures.CONVERTER_FAILED, "this worker's data converter could not decode the call");
        }
        return JsonText.members(Wire.text(request));
    }
}
