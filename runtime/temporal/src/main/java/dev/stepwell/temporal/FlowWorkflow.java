package dev.stepwell.temporal;

import dev.stepwell.json.CodecException;
import dev.stepwell.json.seam.JsonText;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.EncodedValues;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.TemporalFailure;
import io.temporal.workflow.DynamicWorkflow;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.util.function.Supplier;

/** The one workflow implementation: it runs any registered flow, or a part of one, by the workflow type. */
final class FlowWorkflow implements DynamicWorkflow {
    /** Ends the workflow type of a part. */
    static final String PART = ":part";

    private final Registry registry;
    private final Settings settings;
    private final DataConverter dataConverter;

    FlowWorkflow(Registry registry, Settings settings, DataConverter dataConverter) {
        this.registry = registry;
        this.settings = settings;
        this.dataConverter = dataConverter;
    }

    @Override
    public Object execute(EncodedValues arguments) {
        Converter converter = new Converter(dataConverter);
        Supplier<String> input = () -> Wire.text(arguments.get(0, RawValue.class));
        String type = Workflow.getInfo().getWorkflowType();
        try {
            return Wire.pack(
                    type.endsWith(PART)
                            ? runPart(converter, JsonText.members(Converter.orHold(input)))
                            : run(converter, type, input));
        } catch (TemporalFailure e) {
            throw e;
        } catch (RuntimeException e) {
            // The SDK would try the task again for ever.
            String what =
                    e instanceof CodecException ? e.getMessage() : e.getClass().getName();
            throw Failures.of(Failures.BROKEN, "the run cannot go on: " + what, e instanceof CodecException ? null : e);
        }
    }

    private String run(Converter converter, String type, Supplier<String> decode) {
        Deployed<?> flow = registry.find(type);
        if (flow == null) {
            if (WorkflowUnsafe.isReplaying()) {
                throw RunHeld.changed(type, registry.lacks(type));
            }
            throw Failures.of(Failures.REFUSED, registry.lacks(type));
        }
        String terms = JsonText.write(new Terms(Terms.VERSION, flow.definition, settings.limits()));
        String input = WorkflowUnsafe.isReplaying() ? Converter.orHold(decode) : admit(converter, type, decode, terms);
        RawValue marker = Workflow.sideEffect(RawValue.class, () -> Wire.pack(terms));
        Session session = open(converter, flow, Workflow.getInfo().getWorkflowId(), Wire.text(marker));
        return session.detached(() -> new WholeRun<>(session, flow).run(input));
    }

    /** Returns the input of a new run. Before the first call there is nothing to lose by refusing it. */
    private static String admit(Converter converter, String type, Supplier<String> decode, String terms) {
        if (!converter.accepts(terms)) {
            throw refusal("the description of the steps of " + type);
        }
        return converter.unlessRefused(decode).orElseThrow(() -> refusal("the input of " + type));
    }

    private static RuntimeException refusal(String what) {
        return Failures.of(Failures.REFUSED, Oversize.refused(what));
    }

    private String runPart(Converter converter, JsonText.Members request) {
        Envelope envelope = JsonText.read(request.get("for"), Envelope.class);
        Deployed<?> flow = registry.find(envelope.flow());
        if (flow == null) {
            throw RunHeld.changed(envelope.flow(), registry.lacks(envelope.flow()));
        }
        Session session = open(converter, flow, envelope.run(), request.get("terms"));
        return session.detached(() -> new PartRun(session, envelope.room()).run(request));
    }

    private Session open(Converter converter, Deployed<?> flow, String runId, String storedTerms) {
        Terms terms = Session.unhurried(() -> JsonText.read(storedTerms, Terms.class));
        terms.require(flow);
        return new Session(flow, runId, terms, settings.heartbeatTimeout(), converter);
    }
}
