package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.seam.FlowForms;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.HostedFlow;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A flow that a worker runs, with all that is worked out once at registration. */
final class Deployed<R extends FlowResult> {
    final HostedFlow<R> flow;
    final FlowType<R> type;
    final FlowForms forms;
    final Definition definition;

    /** Equal on workers whose definitions are. */
    final String fingerprint;

    private final String taskQueue;
    private final Map<String, Double> rateQueues = new HashMap<>();

    Deployed(Settings settings, HostedFlow<R> flow) {
        if (flow.options().journal().isPresent()) {
            throw new IllegalArgumentException(
                    flow.workflow() + " has a journal, but Temporal keeps its runs; build it without one");
        }
        this.flow = flow;
        this.taskQueue = settings.taskQueue();
        this.type = new FlowType<>(settings.codec(), flow.flowClass());
        this.forms = FlowForms.of(settings.codec(), flow);
        this.definition = Definition.of(flow, forms.signature());
        this.fingerprint = UUID.nameUUIDFromBytes(JsonText.write(definition).getBytes(StandardCharsets.UTF_8))
                .toString();
        inspect(flow, null);
    }

    String name() {
        return type.name();
    }

    HostedFlow.HostedStep stepAt(CallPath path) {
        return forms.at(path).step();
    }

    /** Returns the task queue of a call. The server keeps a rate limit over all workers, but only for a whole queue. */
    String queueOf(Action action, StepPolicy step) {
        LimitPolicy limit = step.limit();
        if (limit == null || (action != Action.ATTEMPT && action != Action.ENTER_CHILD)) {
            return taskQueue;
        }
        String limiter = limit.name() == null ? step.workflow() + "." + step.name() : limit.name();
        return taskQueue + ":" + name() + ":" + limiter;
    }

    Map<String, Double> rateQueues() {
        return rateQueues;
    }

    private void inspect(HostedFlow<?> owner, @Nullable CallPath parent) {
        for (HostedFlow.HostedStep step : owner.steps()) {
            StepPolicy policy = step.policy();
            CallPath path = new CallPath(parent, owner.workflow(), policy.name(), false, -1, 0);

            // These refuse a type that cannot be sent, which is better now than in the middle of a run.
            forms.at(path).keys();
            forms.at(path).arguments();
            if (policy.limit() != null) {
                double perSecond = 1e9 / policy.limit().rate().intervalNanos();
                rateQueues.merge(queueOf(Action.ATTEMPT, policy), perSecond, Math::min);
            }
            if (step.child() != null) {
                inspect(step.child(), path);
            }
        }
    }
}
