package dev.stepwell.report;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.RunInfo;
import org.jspecify.annotations.Nullable;

/** A path in one run; with no path, the run itself. Durable hosts describe one run by several {@code RunInfo}s. */
record Place(String workflow, String runId, @Nullable CallPath path) {
    Place(RunInfo run, @Nullable CallPath path) {
        this(run.workflow(), run.id(), path);
    }

    boolean isIn(RunInfo run) {
        return runId.equals(run.id()) && workflow.equals(run.workflow());
    }
}
