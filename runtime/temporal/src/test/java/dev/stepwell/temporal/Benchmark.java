package dev.stepwell.temporal;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityOptions;
import io.temporal.client.WorkflowOptions;
import io.temporal.common.RetryOptions;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Times calls in sequence beside a hand-written workflow, on one server, and prints a Markdown table. */
public final class Benchmark {
    private Benchmark() {}

    record Numbers(List<Integer> numbers) {}

    @Workflow(input = Numbers.class)
    record Doubling() {
        @Step
        @Loop(items = "numbers")
        @Retry
        int doubled(int number) {
            return 2 * number;
        }
    }

    @ActivityInterface
    public interface Arithmetic {
        int twice(int number);
    }

    @WorkflowInterface
    public interface ByHand {
        @WorkflowMethod
        List<Integer> run(List<Integer> numbers);
    }

    public static final class ByHandImpl implements ByHand {
        private final Arithmetic arithmetic = io.temporal.workflow.Workflow.newActivityStub(
                Arithmetic.class,
                ActivityOptions.newBuilder()
                        .setStartToCloseTimeout(Duration.ofMinutes(1))
                        .setRetryOptions(
                                RetryOptions.newBuilder().setMaximumAttempts(4).build())
                        .build());

        @Override
        public List<Integer> run(List<Integer> numbers) {
            List<Integer> doubled = new ArrayList<>();
            for (int number : numbers) {
                doubled.add(arithmetic.twice(number));
            }
            return doubled;
        }
    }

    private static final class Contender {
        final String name;
        final Function<String, List<Integer>> run;
        final List<Double> millis = new ArrayList<>();
        int events;

        Contender(String name, Function<String, List<Integer>> run) {
            this.name = name;
            this.run = run;
        }

        /** The server slows from round to round, so a median would be the time of the middle round alone. */
        double mean() {
            return millis.stream().mapToDouble(time -> time).average().orElseThrow();
        }
    }

    /** Takes the number of calls in a run, and the number of timed runs. */
    public static void main(String[] args) {
        List<Integer> numbers =
                IntStream.range(0, Integer.parseInt(args[0])).boxed().toList();
        try (TestServer server = TestServer.real()) {
            List<Contender> contenders = start(server, numbers);
            // Round 0 warms up, and the order alternates because the server slows as it fills.
            for (int round = 0; round <= Integer.parseInt(args[1]); round++) {
                for (int turn = 0; turn < 2; turn++) {
                    time(server, contenders.get((round + turn) % 2), numbers, round > 0);
                }
            }
            print(contenders);
        }
    }

    private static List<Contender> start(TestServer server, List<Integer> numbers) {
        String queue = TestServer.newId();
        TemporalHost host = TemporalHost.of(server.client, queue);
        WorkerFactory factory = server.newFactory(WorkerFactoryOptions.newBuilder());
        Worker worker = host.register(factory, new Benchmark_DoublingFlow(new Doubling()));
        worker.registerWorkflowImplementationTypes(ByHandImpl.class);
        worker.registerActivitiesImplementations(new Arithmetic() {
            @Override
            public int twice(int number) {
                return 2 * number;
            }
        });
        factory.start();

        var flow = host.flow(Benchmark_DoublingFlow.class);
        return List.of(
                new Contender(
                        "Hand-written workflow",
                        id -> server.client
                                .newWorkflowStub(
                                        ByHand.class,
                                        WorkflowOptions.newBuilder()
                                                .setTaskQueue(queue)
                                                .setWorkflowId(id)
                                                .build())
                                .run(numbers)),
                new Contender(
                        "Stepwell",
                        id -> flow.run(id, new Numbers(numbers)).doubled().values()));
    }

    private static void time(TestServer server, Contender contender, List<Integer> numbers, boolean counts) {
        String id = TestServer.newId();
        long start = System.nanoTime();
        List<Integer> doubled = contender.run.apply(id);
        long nanos = System.nanoTime() - start;
        if (!doubled.equals(numbers.stream().map(number -> 2 * number).toList())) {
            throw new IllegalStateException(contender.name + " gave a wrong result");
        }
        contender.events = server.history(id).size();
        if (counts) {
            contender.millis.add(nanos / 1e6 / numbers.size());
        }
    }

    private static void print(List<Contender> contenders) {
        Contender floor = contenders.get(0);
        System.out.println("| Contender | Mean per call | Range | Ratio | Events | Ratio |");
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: |");
        for (Contender one : contenders) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f ms | %.1f to %.1f | %.2f | %,d | %.3f |%n",
                    one.name,
                    one.mean(),
                    Collections.min(one.millis),
                    Collections.max(one.millis),
                    one.mean() / floor.mean(),
                    one.events,
                    (double) one.events / floor.events);
        }
    }
}
