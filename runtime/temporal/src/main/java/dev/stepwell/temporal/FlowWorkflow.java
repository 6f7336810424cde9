package dev.stepwell.temporal;

import dev.stepwell.json.CodecException;
import dev.stepwell.json.seam.JsonText;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.EncodedValues;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.TemporalFailure;
import io.temporal.payload.context.WorkflowSerializationContext;
import io.temporal.workflow.DynamicWorkflow;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInfo;
import io.temporal.workflow.unsafe.WorkflowUnsafe;

/** The one workflow implementation: it runs any registered flow, or a part of one, by the workflow type. */
final class FlowWorkflow implements DynamicWorkflow {
    /** Ends the workflow type of a part. */
    static final String PART = ":part";

    private final Registry registry;
    private final Settings settings;
    private final DataConverter converter;

    FlowWorkflow(Registry registry, Settings settings, DataConverter converter) {
        this.registry = registry;
        this.settings = settings;
        this.converter = converter;
    }

    @Override
    public Object execute(EncodedValues arguments) {
        String input = Session.converting(() -> Wire.text(arguments.get(0, RawValue.class)));
        String type = Workflow.getInfo().getWorkflowType();
        try {
            return Wire.pack(type.endsWith(PART) ? runPart(JsonText.members(input)) : run(type, input));
        } catch (TemporalFailure e) {
            throw e;
        } catch (RuntimeException e) {
            // The SDK would try the task again for ever.
            String what =
                    e instanceof CodecException ? e.getMessage() : e.getClass().getName();
            throw Failures.of(Failures.BROKEN, "the run cannot go on: " + what, e instanceof CodecException ? null : e);
        }
    }

    private String run(String type, String input) {
        Deployed<?> flow = registry.find(type);
        if (flow == null) {
            if (WorkflowUnsafe.isReplaying()) {
                throw RunHeld.changed(type, registry.lacks(type));
            }
            throw Failures.of(Failures.REFUSED, registry.lacks(type));
        }
        RawValue marker = Workflow.sideEffect(
                RawValue.class,
                () -> Wire.pack(JsonText.write(new Terms(Terms.VERSION, flow.definition, settings.limits()))));
        Session session = open(flow, Workflow.getInfo().getWorkflowId(), Wire.text(marker));
        return session.detached(() -> new WholeRun<>(session, flow).run(input));
    }

    private String runPart(JsonText.Members request) {
        Envelope envelope = JsonText.read(request.get("for"), Envelope.class);
        Deployed<?> flow = registry.find(envelope.flow());
        if (flow == null) {
            throw RunHeld.changed(envelope.flow(), registry.lacks(envelope.flow()));
        }
        Session session = open(flow, envelope.run(), request.get("terms"));
        return session.detached(() -> new PartRun(session, envelope.room()).run(request));
    }

    private Session open(Deployed<?> flow, String runId, String storedTerms) {
        Terms terms = Session.unhurried(() -> JsonText.read(storedTerms, Terms.class));
        terms.require(flow);
        WorkflowInfo info = Workflow.getInfo();
        Wire wire = new Wire(converter, new WorkflowSerializationContext(info.getNamespace(), info.getWorkflowId()));
        return new Session(flow, runId, terms, settings.heartbeatTimeout(), wire);
    }
}
