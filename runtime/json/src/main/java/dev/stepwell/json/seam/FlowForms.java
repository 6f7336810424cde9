package dev.stepwell.json.seam;

import dev.stepwell.json.CodecException;
import dev.stepwell.json.ValueCodec;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.engine.HostedFlow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The forms of all that a flow and its subflows store. They depend only on the flow's class, and are thread-safe. */
public final class FlowForms {
    private final Form input;
    private final Map<String, StepForms> steps = new LinkedHashMap<>();
    private final Signature signature;
    private final String signatureJson;

    private FlowForms(ValueCodec codec, HostedFlow<?> flow) {
        input = Form.of(codec, flow.inputType(), "the input of " + flow.workflow());
        Map<String, String> layouts = new TreeMap<>(input.layouts());
        List<Signature.Step> signed = new ArrayList<>();
        for (HostedFlow.HostedStep step : flow.steps()) {
            FlowForms child = step.child() == null ? null : new FlowForms(codec, step.child());
            StepForms forms = new StepForms(codec, step, child);
            steps.put(step.policy().name(), forms);
            layouts.putAll(forms.layouts());
            signed.add(Signature.Step.of(step, child == null ? null : child.signature));
        }
        signature = new Signature(flow.workflow(), flow.inputType().getTypeName(), signed, layouts);
        signatureJson = JsonText.write(signature);
    }

    /**
     * Returns the forms of a flow.
     *
     * @throws CodecException naming the first key whose type cannot be stored
     */
    public static FlowForms of(ValueCodec codec, HostedFlow<?> flow) {
        return new FlowForms(codec, flow);
    }

    /** Returns the form of the input. */
    public Form input() {
        return input;
    }

    /** Returns the forms of the step at a path, which may lead through subflows. */
    public StepForms at(CallPath path) {
        FlowForms flow = path.parent() == null ? this : Objects.requireNonNull(at(path.parent()).child);
        return Objects.requireNonNull(flow.steps.get(path.step()));
    }

    /** Returns what must not change while a run is open. */
    public Signature signature() {
        return signature;
    }

    /** Returns the JSON of the signature. */
    public String signatureJson() {
        return signatureJson;
    }
}
