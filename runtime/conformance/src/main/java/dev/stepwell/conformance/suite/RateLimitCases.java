package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code @RateLimit}. */
abstract class RateLimitCases extends Cases {
    @BeforeEach
    void needsRateLimits() {
        needs(Ability.RATE_LIMITS);
        needs(Ability.VIRTUAL_TIME);
    }

    @Workflow(input = Items.class)
    record Even(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(backoff = @Backoff(initial = "4s", jitter = Jitter.NONE))
        @RateLimit(value = "6/min", name = "api")
        @Timeout("5s")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void callsAreSpacedEvenlyAndWaitingIsNoPartOfTheTimeout() {
        var result = flow(RateLimitCases_EvenFlow::new, new Even(service)).run(Items.count(5));

        assertThat(result.done().attempts()).isEqualTo(5);
        assertWaitsInSeconds(10, 10, 10, 10);
    }

    @Test
    void timeInCallsAndBackoffsCountsAndRetriesAreLimitedToo() {
        service.take("a", Duration.ofSeconds(3));
        service.failFirst(1, "b");

        flow(RateLimitCases_EvenFlow::new, new Even(service)).run(Items.of("a", "b"));

        assertWaitsInSeconds(7, 4, 6);
    }

    @Test
    void theLimiterSpansTheRunsOfOneFlowObjectOnly() {
        var flow = flow(RateLimitCases_EvenFlow::new, new Even(service));

        flow.run(Items.of("a"));
        flow.run(Items.of("b"));
        flow(RateLimitCases_EvenFlow::new, new Even(service)).run(Items.of("c"));

        assertWaitsInSeconds(10);
    }

    @Workflow(input = Items.class)
    record Bursty() {
        @Step
        @Loop(items = "items")
        @RateLimit(value = "1/s", burst = 3)
        void done(String item) {}
    }

    @Test
    void aBurstPassesWhenTheLimiterIsNewOrHasBeenIdle() throws InterruptedException {
        var flow = flow(RateLimitCases_BurstyFlow::new, new Bursty());

        flow.run(Items.count(4));
        assertWaitsInSeconds(1);
        harness.sleep(Duration.ofHours(1));
        flow.run(Items.count(5));

        assertWaitsInSeconds(1, 1, 1);
    }

    record Sharing() {
        @Step
        @RateLimit(value = "6/min", name = "api")
        void first() {}

        @Step
        @RateLimit("6/min")
        void apart() {}

        @Step
        @Subflow(Even.class)
        Items child() {
            return Items.of("a");
        }

        @Step
        @RateLimit(value = "6/min", name = "api")
        void last() {}
    }

    @Test
    void stepsOfOneNameShareALimiterThroughSubflowsToo() {
        var even = new RateLimitCases_EvenFlow(new Even(service));

        flow(built -> new RateLimitCases_SharingFlow(new Sharing(), even, built))
                .run();

        assertWaitsInSeconds(10, 10);
    }

    @Workflow(input = Items.class)
    record Queued(Service service) {
        @Step
        @Loop(items = "items", concurrency = 3, tolerate = "0")
        @RateLimit("1/min")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void afterAHaltItemsThatWaitForTheirTurnMakeNoCall() {
        needs(Ability.CALLS_SEE_HALTS);
        service.on("a", number -> {
            harness.sleep(Duration.ofSeconds(1));
            throw new IOException();
        });

        var result = flow(RateLimitCases_QueuedFlow::new, new Queued(service)).run(Items.of("a", "a", "a"));

        assertCalls("a");
        assertFailed(result.done(), Reason.TOLERANCE_EXCEEDED);
        assertThat(text(failure(result).getCause())).isEqualTo("IOException: null");
    }

    @Workflow(input = Items.class, deadline = "1d")
    record Crowd() {
        @Step
        @Loop(items = "items", concurrency = 4)
        @RateLimit("1/s")
        long startedAt(String item, Attempt attempt) {
            return Duration.ofDays(1).minus(attempt.remaining()).toSeconds();
        }
    }

    @Test
    void workersShareTheLimiter() {
        var result = flow(RateLimitCases_CrowdFlow::new, new Crowd()).run(Items.count(7));

        assertThat(result.startedAt().values()).containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L);
    }
}
