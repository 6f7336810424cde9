package dev.stepwell.opentelemetry;

import static com.google.common.truth.Truth.assertThat;
import static io.opentelemetry.api.common.AttributeKey.stringKey;

import io.opentelemetry.sdk.metrics.data.HistogramPointData;
import io.opentelemetry.sdk.metrics.data.LongPointData;
import io.opentelemetry.sdk.metrics.data.PointData;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MetricsTest {
    private static final String STEP = "stepwell.step.name";
    private static final String LIMIT = "stepwell.limit.name";

    private final Rig rig = new Rig();

    @Test
    void countsCallsRetriesAndFallbacks() {
        rig.flow.run(Rig.accounts("fine", "flaky", "closed"));

        assertThat(sums("stepwell.calls", STEP)).containsExactly("charge", 5.0, "audit", 1.0, "record", 1.0);
        assertThat(sums("stepwell.calls", "error.type")).containsExactly("java.io.IOException", 3.0, "null", 4.0);
        assertThat(sums("stepwell.retries", STEP)).containsExactly("charge", 2.0);
        assertThat(sums("stepwell.fallbacks", STEP)).containsExactly("charge", 1.0);
    }

    @Test
    void durationsAreSecondsOfTheRunsClock() {
        rig.flow.run(Rig.accounts("flaky"));

        assertThat(sums("stepwell.run.duration", "stepwell.status")).containsExactly("succeeded", 7.0);
        assertThat(sums("stepwell.step.duration", STEP)).containsEntry("charge", 7.0);
        assertThat(sums("stepwell.call.duration", STEP)).containsEntry("charge", 4.0);
        assertThat(sums("stepwell.wait.duration", "stepwell.wait.kind")).containsExactly("retry", 3.0);
    }

    @Test
    void aRateLimitIsAWaitAndNoPartOfItsCall() {
        rig.flow.run(Rig.accounts());
        rig.flow.run(Rig.accounts());

        assertThat(sums("stepwell.wait.duration", "stepwell.wait.kind")).containsExactly("rate_limit", 60.0);
        assertThat(sums("stepwell.call.duration", STEP)).containsEntry("record", 0.0);
        assertThat(sums("stepwell.limit.hits", LIMIT)).containsExactly("rate_limit", 1.0);
    }

    @Test
    void countsEachLimitOnceWhenItIsHit() {
        rig.flow.tryRun(Rig.accounts("frozen", "frozen"));
        rig.flow.tryRun(new Billing.Input(Collections.nCopies(201, "fine"), false));
        rig.flow.tryRun(new Billing.Input(List.of(), true));
        rig.flow.tryRun(new Billing.Input(List.of(), true));

        assertThat(sums("stepwell.limit.hits", LIMIT))
                .containsExactly("retries_exhausted", 2.0, "too_many_items", 1.0, "circuit_open", 1.0);
        assertThat(sums("stepwell.calls", STEP)).containsEntry("record", 1.0);
    }

    @Test
    void moreRunsAndItemsAddNoSeries() {
        rig.flow.run(Rig.accounts("fine", "flaky"));
        rig.flow.run(Rig.accounts("fine", "flaky"));
        long before = series();
        for (int run = 0; run < 5; run++) {
            rig.flow.run(new Billing.Input(
                    IntStream.range(0, 30).mapToObj(i -> "flaky " + i).toList(), false));
        }

        assertThat(series()).isEqualTo(before);
    }

    private long series() {
        return rig.metrics.collectAllMetrics().stream()
                .mapToLong(metric -> metric.getData().getPoints().size())
                .sum();
    }

    private Map<String, Double> sums(String metric, String label) {
        return rig.metrics.collectAllMetrics().stream()
                .filter(data -> data.getName().equals(metric))
                .<PointData>flatMap(data -> data.getData().getPoints().stream())
                .collect(Collectors.groupingBy(
                        point -> String.valueOf(point.getAttributes().get(stringKey(label))),
                        Collectors.summingDouble(point -> point instanceof HistogramPointData histogram
                                ? histogram.getSum()
                                : (double) ((LongPointData) point).getValue())));
    }
}
