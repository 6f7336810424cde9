package dev.stepwell.report;

import dev.stepwell.runtime.CallPath;

/** What one step, or its undo, added up to over all runs. */
final class Totals {
    /** Names a row of the summary. */
    record Of(String workflow, String step, boolean undo) {
        Of(CallPath path) {
            this(path.workflow(), path.step(), path.undo());
        }
    }

    long items;
    long calls;
    long retries;

    /** Items that failed for good; for a step without items, its own failures. */
    long failed;

    long fallbacks;
    double callNanos;
    double waitNanos;
    long slowestNanos;

    /** Whether its calls hold other rows' calls and waits. */
    boolean subflow;
}
