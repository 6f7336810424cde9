package dev.stepwell.benchmarks.work;

/** One contender's way to do one workload. Its policies are already built. */
@FunctionalInterface
public interface Task {
    /** The answer of a run that fails as it should. */
    String FAILED = "failed";

    /** Does the work once and returns the answer. */
    Object run(Input input) throws Exception;
}
