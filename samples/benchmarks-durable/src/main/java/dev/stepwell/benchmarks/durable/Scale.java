package dev.stepwell.benchmarks.durable;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.jdbc.JdbcJournal;
import dev.stepwell.runtime.RunOptions;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Shows how a sequential loop's time and memory grow, when it runs and when it is resumed just before its end. */
@Workflow(input = Echo.Numbers.class)
final class Scale {
    private boolean stops = true;
    private long reachedTheEnd;
    private long heap;

    @Step("echoes")
    @Loop(items = "numbers", max = 100_000)
    int echo(int number) {
        return number;
    }

    @Step
    int count(List<Integer> echoes) throws InterruptedException {
        reachedTheEnd = System.nanoTime();
        heap = heapInUse();
        if (stops) {
            throw new InterruptedException();
        }
        return echoes.size();
    }

    static void print(Path folder) throws IOException {
        System.out.println("| Items, on SQLite | Run, s | Resume at the end, ms | Heap on resume, MB | File, MB |");
        System.out.println("| --: | --: | --: | --: | --: |");
        var unused = measure(folder.resolve("warm-up.db"), 30_000);
        System.out.println(measure(folder.resolve("short.db"), 10_000));
        System.out.println(measure(folder.resolve("long.db"), 100_000));
    }

    private static String measure(Path file, int items) throws IOException {
        Scale steps = new Scale();
        Echo.Numbers numbers = Echo.Numbers.below(items);
        long[] nanos = new long[2];
        long heapBefore = heapInUse();
        try (JdbcJournal journal = JdbcJournal.sqlite(file)) {
            ScaleFlow flow =
                    new ScaleFlow(steps, RunOptions.builder().journal(journal).build());
            for (int life = 0; life < 2; life++) {
                long start = System.nanoTime();
                boolean succeeded = flow.tryRun("run", numbers).succeeded();
                if (Thread.interrupted() != steps.stops || succeeded == steps.stops) {
                    throw new IllegalStateException("the run did not stop and then finish");
                }
                nanos[life] = steps.reachedTheEnd - start;
                steps.stops = false;
            }
        }
        return String.format(
                Locale.ROOT,
                "| %,d | %.1f | %,.0f | %.1f | %.1f |",
                items,
                nanos[0] / 1e9,
                nanos[1] / 1e6,
                (steps.heap - heapBefore) / 1e6,
                Files.size(file) / 1e6);
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
