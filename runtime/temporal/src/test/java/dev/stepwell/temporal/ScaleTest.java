package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.temporal.TestServer.newId;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Tracking;
import dev.stepwell.temporal.flows.TrackingFlow;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Large runs on a real server with its default limits. They take many minutes, so they run only with -Dscale=true. */
@EnabledIfSystemProperty(named = "scale", matches = "true")
@Timeout(value = 2, unit = TimeUnit.HOURS)
class ScaleTest {
    @AutoClose
    private final TestServer server = TestServer.real();

    private final String id = newId();
    private final long start = System.nanoTime();

    @Workflow(input = Cart.class)
    record Wide(AtomicInteger calls) {
        @Step
        @Loop(items = "items", max = 20_000, concurrency = 32)
        String labels(String item) {
            calls.incrementAndGet();
            return item.toUpperCase(Locale.ROOT);
        }
    }

    @Test
    void aLoopOfTwentyThousandItemsFinishes() {
        // With its quotes, each item and each result is 20 bytes.
        List<String> items = IntStream.range(0, 20_000)
                .mapToObj(i -> "item-" + (1_000_000_000_000L + i))
                .toList();
        AtomicInteger calls = new AtomicInteger();

        var result = server.deploy(TemporalLimits.DEFAULTS, new ScaleTest_WideFlow(new Wide(calls)))
                .run(id, new Cart("", items));

        assertThat(result.labels().values())
                .isEqualTo(items.stream()
                        .map(item -> item.toUpperCase(Locale.ROOT))
                        .toList());
        assertThat(calls.get()).isEqualTo(20_000);
        report("loop");
    }

    @Test
    void aPollOfTwentyThousandCallsFinishes() {
        var result = server.deploy(TemporalLimits.DEFAULTS, new TrackingFlow(new Tracking()))
                .run(id, new Tracking.Parcel(20_000));

        assertThat(result.position().attempts()).isEqualTo(20_000);
        report("poll");
    }

    @Workflow(input = Cart.class)
    record Heavy() {
        @Step
        @Loop(items = "items", concurrency = 12)
        int lengths(String item, String customer) {
            return customer.length();
        }
    }

    @Test
    void concurrentCallsOfAMegabyteStayWithinWhatATaskMaySendAndAHistoryHold() {
        Cart cart = new Cart("x".repeat(1_000_000), Cart.count(70).items());

        var result = server.deploy(TemporalLimits.DEFAULTS, new ScaleTest_HeavyFlow(new Heavy()))
                .run(id, cart);

        assertThat(result.lengths().values()).isEqualTo(Collections.nCopies(70, 1_000_000));
        report("heavy");
    }

    private void report(String name) {
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
        List<String> parts = server.parts(id);
        var events = Stream.concat(Stream.of(id), parts.stream())
                .mapToLong(execution -> server.client
                        .newUntypedWorkflowStub(execution)
                        .describe()
                        .getHistoryLength())
                .summaryStatistics();
        System.out.printf(
                "%s: %d s, %d parts, %d events in all, %d in the longest history%n",
                name, seconds, parts.size(), events.getSum(), events.getMax());
    }
}
