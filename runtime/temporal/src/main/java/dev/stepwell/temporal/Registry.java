package dev.stepwell.temporal;

import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.HostedFlow;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The flows of one task queue, by workflow type. */
final class Registry {
    private final Map<String, Deployed<?>> flows = new TreeMap<>();

    Registry(Settings settings, List<AbstractFlow<?, ?, ?>> generated) {
        if (generated.isEmpty()) {
            throw new IllegalArgumentException("there is no flow to register");
        }
        for (AbstractFlow<?, ?, ?> flow : generated) {
            Deployed<?> deployed = new Deployed<>(settings, HostedFlow.of(flow));
            if (flows.putIfAbsent(deployed.name(), deployed) != null) {
                throw new IllegalArgumentException("two flows are named " + deployed.name()
                        + ", which is their workflow type; register them on different task queues");
            }
        }
    }

    @Nullable
    Deployed<?> find(String name) {
        return flows.get(name);
    }

    /** Says that a flow is missing. */
    String lacks(String name) {
        return "the worker has no flow " + name + ", only " + String.join(", ", flows.keySet());
    }

    /** Returns the task queues that keep rate limits, with their calls per second. */
    Map<String, Double> rateQueues() {
        Map<String, Double> queues = new TreeMap<>();
        flows.values().forEach(flow -> queues.putAll(flow.rateQueues()));
        return queues;
    }
}
