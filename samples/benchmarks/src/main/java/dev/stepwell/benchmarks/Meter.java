package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Workload;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Takes the measurements.
 *
 * @param quick whether to take fewer samples
 * @param forks how many JVMs time each contender on each workload
 */
record Meter(boolean quick, int forks) {
    /** Returns a figure for each of the workload's sizes. */
    List<Figure> measure(Workload workload, Contender contender) throws Exception {
        return switch (workload) {
            case COLD -> List.of(coldStart(contender));
            case RETAINED -> List.of(retained(contender));
            default -> timed(workload, contender);
        };
    }

    private List<Figure> timed(Workload workload, Contender contender) throws RunnerException {
        int sizes = workload.sizes.size();
        boolean many = workload.group == Workload.Group.FEATURES;
        Options options = new OptionsBuilder()
                .include(Timed.class.getName())
                .param("workload", workload.name())
                .param("contender", contender.name())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .threads(workload == Workload.THREADS ? 2 : 1)
                .forks(forks)
                .jvmArgs(jvmArguments())
                .warmupIterations(sizes * (many ? 2 : 3))
                .warmupTime(TimeValue.milliseconds(many ? 50 : 100))
                .measurementIterations(sizes * (quick ? 4 : many ? 5 : 8))
                .measurementTime(TimeValue.milliseconds(many ? 50 : 100))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        List<IterationResult> iterations = new ArrayList<>();
        for (BenchmarkResult fork : new Runner(options).runSingle().getBenchmarkResults()) {
            iterations.addAll(fork.getIterationResults());
        }
        List<Figure> figures = new ArrayList<>();
        for (int turn = 0; turn < sizes; turn++) {
            ListStatistics nanos = new ListStatistics();
            ListStatistics bytes = new ListStatistics();
            for (int i = turn; i < iterations.size(); i += sizes) {
                nanos.addValue(iterations.get(i).getPrimaryResult().getScore());
                var allocated = iterations.get(i).getSecondaryResults().get("gc.alloc.rate.norm");
                bytes.addValue(allocated == null ? Double.NaN : allocated.getScore());
            }
            figures.add(Figure.of(workload, workload.sizes.get(turn), contender, nanos, bytes.getMean()));
        }
        return figures;
    }

    private static String[] jvmArguments() {
        List<String> arguments = new ArrayList<>(List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"));
        if (Runtime.version().feature() >= 23) {
            // JMH uses Unsafe, and every fork would print a warning about it.
            arguments.add("--sun-misc-unsafe-memory-access=allow");
        }
        return arguments.toArray(String[]::new);
    }

    private Figure coldStart(Contender contender) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ListStatistics nanos = new ListStatistics();
        for (int i = 0; i < forks * (quick ? 4 : 15); i++) {
            Process jvm = new ProcessBuilder(
                            java,
                            "-cp",
                            System.getProperty("java.class.path"),
                            ColdStart.class.getName(),
                            contender.name())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String printed = new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (jvm.waitFor() != 0) {
                throw new IllegalStateException("the cold start of " + contender.title + " failed");
            }
            nanos.addValue(Double.parseDouble(printed.strip()));
        }
        return Figure.of(Workload.COLD, 1, contender, nanos, Double.NaN);
    }

    /** Weighs a result by the heap that letting go of it frees. Its items and values live on, so they do not count. */
    private static Figure retained(Contender contender) throws Exception {
        int size = Workload.RETAINED.sizes.get(0);
        Input input = Workload.RETAINED.input(size);
        Object[] result = {contender.task(Workload.RETAINED, new Service()).run(input)};
        try {
            long held = heapInUse();
            result[0] = input;
            return Figure.of(Workload.RETAINED, size, contender, new ListStatistics(), (double) (held - heapInUse()));
        } finally {
            Reference.reachabilityFence(result);
        }
    }

    private static long heapInUse() {
        // The serial collector leaves some dead objects in place, except in every fourth full collection.
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
