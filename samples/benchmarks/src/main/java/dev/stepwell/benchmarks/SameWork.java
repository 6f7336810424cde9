package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Holds a contender to the calls and the answer of the hand-written code. */
final class SameWork {
    /** A service that keeps its calls, in order. */
    static final class Recorder extends Service {
        final List<String> calls = Collections.synchronizedList(new ArrayList<>());

        @Override
        protected void called(String method, Object argument) {
            calls.add(method + " " + argument);
        }
    }

    /** Builds a task on a service. */
    interface Builder {
        Task on(Service service) throws Exception;
    }

    private SameWork() {}

    static void check(Workload workload, Contender contender) throws Exception {
        check(workload, contender.title, service -> contender.task(workload, service));
    }

    /** Runs one task at each of the workload's sizes, and throws at the first difference. */
    static void check(Workload workload, String name, Builder builder) throws Exception {
        Recorder expected = new Recorder();
        Recorder actual = new Recorder();
        Task reference = Contender.JAVA.task(workload.withoutListener(), expected);
        Task task = builder.on(actual);
        for (int size : workload.sizes) {
            Input input = workload.input(size);
            Object answer = reference.run(input);
            // What is retained is a whole result, of which the other loop workloads compare the values.
            boolean sameAnswer = answer.equals(task.run(input)) || workload == Workload.RETAINED;
            if (workload == Workload.POOL) {
                Collections.sort(expected.calls);
                Collections.sort(actual.calls);
            }
            if (!sameAnswer || !actual.calls.equals(expected.calls)) {
                throw new IllegalStateException("%s %s than the hand-written code, in %s with %d items"
                        .formatted(
                                name,
                                sameAnswer ? "makes other calls" : "gives another answer",
                                Names.of(workload),
                                size));
            }
        }
    }
}
