package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.StepException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Counts that are too large for a durable host's test. */
class ScaleTest extends LocalCases {
    record Stubborn(Service service) {
        @Step
        @Retry(max = 200)
        void call() throws Exception {
            service.call("a");
        }
    }

    @Test
    void twoHundredDoublingWaitsNeitherOverflowNorPileUpAtTheCap() {
        service.fail("a");

        new ScaleTest_StubbornFlow(new Stubborn(service), options.build()).tryRun();

        assertThat(clock.waits()).hasSize(200);
        assertThat(Collections.min(clock.waits())).isAtLeast(Duration.ofMillis(500));
        assertThat(Collections.max(clock.waits())).isAtMost(Duration.ofSeconds(60));
        assertThat(Set.copyOf(clock.waits()).size()).isAtLeast(195);
    }

    @Workflow(input = Items.class)
    record Outage(Service service) {
        @Step
        @Loop(items = "items", max = 500)
        @Retry(budget = "10%")
        void call(String item) throws Exception {
            service.call("down");
        }
    }

    @Test
    void aBudgetOfTenPercentTurnsTwoThousandCallsIntoFiveHundredAndFifty() {
        service.fail("down");
        var flow = new ScaleTest_OutageFlow(new Outage(service), options.build());

        flow.tryRun(Items.count(500));

        assertThat(service.count("down")).isEqualTo(550);
        assertThat(flow.plan().maxCalls()).isEqualTo(550);
    }

    /** Notes the stack's depth and the live heap at two calls, far apart. */
    static final class Gauge {
        private final List<Integer> depths = new ArrayList<>();
        private final List<Long> heaps = new ArrayList<>();

        void measure() {
            depths.add(Thread.currentThread().getStackTrace().length);
            System.gc();
            heaps.add(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }

        void assertFlat() {
            assertThat(depths.get(1)).isEqualTo(depths.get(0));
            assertWithMessage("bytes gained").that(heaps.get(1) - heaps.get(0)).isLessThan(4_000_000);
        }
    }

    record Retrying(Gauge gauge) {
        @Step
        @Retry(max = 100_000, backoff = @Backoff(initial = "1s", max = "1s", jitter = Jitter.NONE))
        void call(Attempt attempt) {
            if (attempt.number() == 100 || attempt.number() == 100_000) {
                gauge.measure();
            }
            throw new StepException("x".repeat(200));
        }
    }

    @Test
    void aHundredThousandRetriesKeepStackAndMemoryFlat() {
        Gauge gauge = new Gauge();

        var result = new ScaleTest_RetryingFlow(new Retrying(gauge), options.build()).tryRun();

        assertThat(result.call().attempts()).isEqualTo(100_001);
        gauge.assertFlat();
    }

    record Polling(Gauge gauge) {
        @Step
        @Until(value = "last", max = 10_000_000)
        @Retry(max = 1, whenResult = "flaky", backoff = @Backoff(initial = "0s"))
        int poll(@Index int index, Attempt attempt) {
            if (index == 101 || index == 9_999_999) {
                gauge.measure();
            }
            return index % 50 == 0 && attempt.number() == 1 ? -1 : index;
        }

        boolean flaky(int value) {
            return value < 0;
        }

        boolean last(int value) {
            return value == 9_999_999;
        }
    }

    @Test
    void tenMillionPollsKeepStackAndMemoryFlatThoughSomeAreRetried() {
        Gauge gauge = new Gauge();

        var poll = new ScaleTest_PollingFlow(new Polling(gauge)).tryRun().poll();

        assertThat(poll.exitedNormally()).isTrue();
        assertThat(poll.attempts()).isEqualTo(10_200_000);
        gauge.assertFlat();
    }
}
