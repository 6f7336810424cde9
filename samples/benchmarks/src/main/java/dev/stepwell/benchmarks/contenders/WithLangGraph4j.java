package dev.stepwell.benchmarks.contenders;

import static org.bsc.langgraph4j.action.AsyncNodeAction.node_async;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.util.Map;
import org.bsc.langgraph4j.CompiledGraph;
import org.bsc.langgraph4j.GraphStateException;
import org.bsc.langgraph4j.StateGraph;
import org.bsc.langgraph4j.state.AgentState;
import org.jspecify.annotations.Nullable;

/** LangGraph4j, for the chain alone and with no retry. */
public record WithLangGraph4j(Service service) implements Solutions {
    private static final String KEY = "value";

    @Override
    public @Nullable Task task(Workload workload) throws GraphStateException {
        if (workload != Workload.CHAIN) {
            return null;
        }
        StateGraph<AgentState> graph = new StateGraph<>(AgentState::new);
        graph.addNode("1", node_async(state -> Map.of(KEY, service.length((String) value(state)))));
        graph.addEdge(StateGraph.START, "1");
        for (int step = 2; step <= 10; step++) {
            graph.addNode(
                    Integer.toString(step), node_async(state -> Map.of(KEY, service.next((Integer) value(state)))));
            graph.addEdge(Integer.toString(step - 1), Integer.toString(step));
        }
        CompiledGraph<AgentState> chain = graph.addEdge("10", StateGraph.END).compile();
        return input -> value(chain.invoke(Map.of(KEY, input.text())).orElseThrow());
    }

    private static Object value(AgentState state) {
        return state.value(KEY).orElseThrow();
    }
}
