package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Stepwell, through the {@code run} of generated nodes. */
public record StepwellNodes(Service service) implements Solutions {
    /** Builds a node and calls it, for the cold start. */
    public int firstCall(String text) {
        return new Calls_PlainFlow.OnceNode(new Calls.Plain(service)).run(text);
    }

    @Override
    public @Nullable Task task(Workload workload) {
        return switch (workload) {
            case CALL, THREADS, COLD -> onText(new Calls_PlainFlow.OnceNode(new Calls.Plain(service))::run);
            case SETBACKS_CALL ->
                onText(
                        new Calls_PlainFlow.OnceNode(new Calls.Plain(service), StepwellFlows.countingSetbacks(service))
                                ::run);
            case HEARD_CALL ->
                onText(new Calls_PlainFlow.OnceNode(new Calls.Plain(service), StepwellFlows.listening(service))::run);
            case RETRY -> onText(new Calls_RetriedFlow.OnceNode(new Calls.Retried(service))::run);
            case TIMEOUT -> onText(new Calls_TimedFlow.OnceNode(new Calls.Timed(service))::run);
            case GUARDS -> onText(new Calls_GuardedFlow.OnceNode(new Calls.Guarded(service))::run);
            case BUILD -> onText(this::firstCall);
            case LOOP, ITEMS, LINEAR -> onItems(new Loops_PlainFlow.EachNode(new Loops.Plain(service))::run);
            case RETAINED -> onItems(new Loops_PlainFlow.EachNode(new Loops.Plain(service))::tryRun);
            case FLAKY_LOOP -> onItems(new Loops_FlakyFlow.EachNode(new Loops.Flaky(service))::run);
            case POLLING -> onCount(new Loops_PollingFlow.PollNode(new Loops.Polling(service))::run);
            case PAGING -> onCount(new Loops_PagingFlow.FetchNode(new Loops.Paging(service))::run);
            case SUBFLOWS ->
                onItems(
                        new Nested_PairsFlow.EachNode(new Nested.Pairs(), new Nested_PairFlow(new Nested.Pair(service)))
                                ::run);
            case BRANCHES ->
                onItems(new Nested_ChoicesFlow.EachNode(
                        new Nested.Choices(), new Nested_ChoiceFlow(new Nested.Choice(service)))::run);
            case UNDO -> StepwellFlows.failing(onItems(new Loops_UndoneFlow.EachNode(new Loops.Undone(service))::run));
            case FALLBACKS -> onItems(new Loops_FallingBackFlow.EachNode(new Loops.FallingBack(service))::run);
            case ASYNC -> onItems(new Loops_AsyncFlow.EachNode(new Loops.Async(service))::run);
            case NODES -> onItems(new Loops_ClientNodes.EachNode(new Loops.Client(service))::run);
            case FAILING ->
                StepwellFlows.failing(onItems(new Loops_FailingFlow.EachNode(new Loops.Failing(service))::run));
            default -> null;
        };
    }

    private static Task onText(Function<String, Object> node) {
        return input -> node.apply(input.text());
    }

    private static Task onItems(Function<List<String>, Object> node) {
        return input -> node.apply(input.items());
    }

    private static Task onCount(IntFunction<Object> node) {
        return input -> node.apply(input.count());
    }
}
