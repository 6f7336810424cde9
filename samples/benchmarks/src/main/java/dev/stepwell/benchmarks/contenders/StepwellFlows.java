package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunOptions;
import org.jspecify.annotations.Nullable;

/** Stepwell, through the {@code run} of generated flows. */
public record StepwellFlows(Service service) implements Solutions {
    @Override
    public @Nullable Task task(Workload workload) {
        return switch (workload) {
            case CALL, RUN -> new Calls_PlainFlow(new Calls.Plain(service))::run;
            case RETRY -> new Calls_RetriedFlow(new Calls.Retried(service))::run;
            case CHAIN -> new Calls_ChainFlow(new Calls.Chain(service))::run;
            case BUILD -> input -> new Calls_PlainFlow(new Calls.Plain(service)).run(input);
            case LOOP, ITEMS, LINEAR -> new Loops_PlainFlow(new Loops.Plain(service))::run;
            case RETAINED -> new Loops_PlainFlow(new Loops.Plain(service))::tryRun;
            case SETBACKS_LOOP -> new Loops_PlainFlow(new Loops.Plain(service), countingSetbacks(service))::run;
            case SETBACKS_FLAKY_LOOP -> new Loops_FlakyFlow(new Loops.Flaky(service), countingSetbacks(service))::run;
            case HEARD_LOOP -> new Loops_PlainFlow(new Loops.Plain(service), listening(service))::run;
            case FLAKY_LOOP -> new Loops_FlakyFlow(new Loops.Flaky(service))::run;
            case POOL -> new Loops_PooledFlow(new Loops.Pooled(service))::run;
            case POLLING -> new Loops_PollingFlow(new Loops.Polling(service))::run;
            case PAGING -> new Loops_PagingFlow(new Loops.Paging(service))::run;
            case SUBFLOWS ->
                new Nested_PairsFlow(new Nested.Pairs(), new Nested_PairFlow(new Nested.Pair(service)))::run;
            case BRANCHES ->
                new Nested_ChoicesFlow(new Nested.Choices(), new Nested_ChoiceFlow(new Nested.Choice(service)))::run;
            case UNDO -> failing(new Loops_UndoneFlow(new Loops.Undone(service))::run);
            case FALLBACKS -> new Loops_FallingBackFlow(new Loops.FallingBack(service))::run;
            case ASYNC -> new Loops_AsyncFlow(new Loops.Async(service))::run;
            case FAILING -> failing(new Loops_FailingFlow(new Loops.Failing(service))::run);
            default -> null;
        };
    }

    static RunOptions listening(Service service) {
        return RunOptions.builder().listener(event -> service.countEvent()).build();
    }

    static RunOptions countingSetbacks(Service service) {
        return RunOptions.builder()
                .listener(FlowListener.ofSetbacks(event -> service.countEvent()))
                .build();
    }

    static Task failing(Task task) {
        return input -> {
            try {
                return task.run(input);
            } catch (FlowException e) {
                return e.getCause() instanceof Service.Unavailable ? Task.FAILED : e;
            }
        };
    }
}
