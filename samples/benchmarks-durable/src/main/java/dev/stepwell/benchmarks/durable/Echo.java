package dev.stepwell.benchmarks.durable;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Journal;
import dev.stepwell.runtime.RunOptions;
import java.util.List;
import java.util.stream.IntStream;

/** One call for each number. */
@Workflow(input = Echo.Numbers.class)
final class Echo {
    record Numbers(List<Integer> numbers) {
        static Numbers below(int count) {
            return new Numbers(IntStream.range(0, count).boxed().toList());
        }
    }

    @Step("echoes")
    @Loop(items = "numbers", max = 100_000)
    int echo(int number) {
        return number;
    }

    static Contender on(Journal journal) {
        EchoFlow flow =
                new EchoFlow(new Echo(), RunOptions.builder().journal(journal).build());
        return calls -> flow.run(Numbers.below(calls)).stream()
                .mapToLong(Integer::longValue)
                .sum();
    }
}
