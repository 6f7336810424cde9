package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

/** Moments at which two things happen at once, each made certain. */
class RaceTest extends LocalCases {
    @Workflow(input = Items.class)
    record Queued(Service service) {
        @Step
        @Loop(items = "items", concurrency = 10)
        @CircuitBreaker(failures = 2, coolDown = "1d")
        @RateLimit("1/min")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void callsThatWaitForTheirTurnAreNotMadeOnceTheBreakerHasOpened() {
        service.fail("a");

        new RaceTest_QueuedFlow(new Queued(service), options.build()).tryRun(new Items(Collections.nCopies(10, "a")));

        assertCalls("a", "a");
    }

    @Test
    void turnsThatACancelledRunNeverUsedDoNotHoldUpTheNext() {
        var flow = new RaceTest_QueuedFlow(new Queued(service), options.build());
        service.on("a", number -> {
            clock.sleep(Duration.ofSeconds(1));
            throw new InterruptedException();
        });
        flow.tryRun(new Items(Collections.nCopies(10, "a")));
        assertThat(Thread.interrupted()).isTrue();

        flow.run(Items.of("b"));

        assertThat(clock.elapsed()).isEqualTo(Duration.ofMinutes(1));
    }

    @Test
    void aHaltEmptiesTheRateLimitsQueueWithinOneInterval() {
        service.on("a", number -> {
            clock.sleep(Duration.ofSeconds(1));
            throw new IOException();
        });

        new RateLimitCases_QueuedFlow(new RateLimitCases.Queued(service), options.build())
                .tryRun(Items.of("a", "a", "a"));

        assertThat(clock.elapsed()).isAtMost(Duration.ofSeconds(1 + 60));
    }

    record Charging(Service service) {
        @Step
        @Undo("refund")
        CompletionStage<String> charged() {
            Thread.currentThread().interrupt();
            return new CompletableFuture<>() {
                @Override
                public boolean cancel(boolean interrupt) {
                    complete("charge");
                    return super.cancel(interrupt);
                }
            };
        }

        void refund(String charge) throws Exception {
            service.call("refund " + charge);
        }
    }

    @Test
    void aStageThatCompletesJustBeforeItIsCancelledIsUndone() {
        var result = new RaceTest_ChargingFlow(new Charging(service)).tryRun();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure(result).reason()).isEqualTo(Reason.CANCELLED);
        assertCalls("refund charge");
    }

    @Workflow(input = Items.class)
    record Extra(Service service) {
        @Step(optional = true)
        @Loop(items = "items")
        @Undo("release")
        String held(String item) throws Exception {
            return service.call(item);
        }

        void release(String value) throws Exception {
            service.call("release");
        }
    }

    @Test
    void anInterruptWhileAnOptionalLastStepUndoesItselfCancelsTheRun() {
        service.fail("b");
        service.raise("release", new InterruptedException());

        var result = new RaceTest_ExtraFlow(new Extra(service)).tryRun(Items.of("a", "b"));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure(result).reason()).isEqualTo(Reason.CANCELLED);
        assertThat(failure(result).undoFailures()).hasSize(1);
    }
}
