package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Workload;
import org.openjdk.jmh.util.Statistics;

/**
 * One cell of a table. What was not measured is NaN.
 *
 * @param nanos the mean time
 * @param error half the width of the time's 95% confidence interval, as a share of the time
 * @param bytes the memory allocated, or retained
 */
record Figure(Workload workload, int size, Contender contender, double nanos, double error, double bytes) {
    static Figure of(Workload workload, int size, Contender contender, Statistics nanos, double bytes) {
        int per = workload.group == Workload.Group.SCALE ? size : 1;
        return new Figure(
                workload,
                size,
                contender,
                nanos.getMean() / per,
                nanos.getMeanErrorAt(0.95) / nanos.getMean(),
                bytes / per);
    }
}
