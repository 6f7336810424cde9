package dev.stepwell.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.benchmarks.work.Workload;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void ratiosAreToTheFastestPeerAndToHandWrittenCode() {
        String table = Table.of(List.of(
                new Figure(Workload.LOOP, 500, Contender.FLOW, 2_000, 0.025, 4_120),
                new Figure(Workload.LOOP, 500, Contender.NODE, 1_000, 0, 0.01),
                new Figure(Workload.LOOP, 500, Contender.JAVA, 500, 0, 24),
                new Figure(Workload.LOOP, 500, Contender.RESILIENCE4J, 3_000_000, 0, Double.NaN),
                new Figure(Workload.LOOP, 500, Contender.FAILSAFE, 9_000, 0.035, 16)));

        assertThat(table)
                .endsWith("| `loop`: a loop | 500 | **4.5** ±5% / **9** ±4% | **4** ±3% / **2** ±0% "
                        + "| 2 µs ±3%, 4.12 kB | 1 µs ±0%, 0 B | 500 ns ±0%, 24 B | 3 ms ±0% | 9 µs ±4%, 16 B |\n");
    }
}
