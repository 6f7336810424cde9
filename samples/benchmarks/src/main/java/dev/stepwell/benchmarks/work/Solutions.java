package dev.stepwell.benchmarks.work;

import org.jspecify.annotations.Nullable;

/** A contender's code. An implementation has a public constructor that takes the {@link Service}. */
public interface Solutions {
    /** Builds the policies for a workload. Returns null if this contender cannot do it. */
    @Nullable
    Task task(Workload workload) throws Exception;
}
