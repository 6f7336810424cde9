package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The one JMH benchmark: one contender on one workload. Its iterations take the workload's sizes in turn. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the setup methods.
public class Timed {
    private static final Logger STEPWELL_LOG = Logger.getLogger("dev.stepwell");
    private static final long TURN_NANOS = 10_000_000;
    private static final long NEGLIGIBLE_MILLIS = 10;

    /** A compilation counts only once it has ended, so the quiet must outlast a long one. */
    private static final long QUIET_NANOS = 350_000_000;

    private static final long LONGEST_SETTLING_NANOS = 5_000_000_000L;

    @Param
    public Workload workload;

    @Param
    public Contender contender;

    private Task task;
    private List<Input> inputs;
    private Input input;
    private int iteration;

    /** Keeps the warning that a fallback logs off the console, whose speed is not what is measured. */
    static void silenceWarnings() {
        STEPWELL_LOG.setLevel(Level.OFF);
    }

    /** Heats the library with other code, then runs the task until the JIT compiler has nothing left to do. */
    @Setup
    public void prepare() throws Exception {
        silenceWarnings();
        Crowd.run(contender, workload);
        task = contender.task(workload, new Service());
        inputs = workload.sizes.stream().map(workload::input).toList();

        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        long began = System.nanoTime();
        long compiled = compiler.getTotalCompilationTime();
        long quietSince = began;
        while (System.nanoTime() - quietSince < QUIET_NANOS && System.nanoTime() - began < LONGEST_SETTLING_NANOS) {
            for (Input each : inputs) {
                repeat(each);
            }
            if (compiler.getTotalCompilationTime() > compiled + NEGLIGIBLE_MILLIS) {
                compiled = compiler.getTotalCompilationTime();
                quietSince = System.nanoTime();
            }
        }
    }

    /** Moves on to the next size. */
    @Setup(org.openjdk.jmh.annotations.Level.Iteration)
    public void nextSize() {
        input = inputs.get(iteration++ % inputs.size());
    }

    /** Is what JMH times. */
    @Benchmark
    public Object run() throws Exception {
        return task.run(input);
    }

    private void repeat(Input each) throws Exception {
        long began = System.nanoTime();
        do {
            task.run(each);
        } while (System.nanoTime() - began < TURN_NANOS);
    }
}
