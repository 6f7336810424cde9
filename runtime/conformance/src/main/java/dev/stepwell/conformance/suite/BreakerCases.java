package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code @CircuitBreaker}. */
abstract class BreakerCases extends Cases {
    private static final Duration COOL_DOWN = Duration.ofMinutes(10);

    @Workflow(input = Items.class)
    record Fused(Service service) {
        @Step
        @Loop(items = "items")
        @CircuitBreaker(failures = 2, coolDown = "10m")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    private Flow<Items, BreakerCases_FusedFlow.Result> fused() {
        service.fail("x");
        return flow(BreakerCases_FusedFlow::new, new Fused(service));
    }

    private Flow<Items, BreakerCases_FusedFlow.Result> cooledDown() throws InterruptedException {
        needs(Ability.VIRTUAL_TIME);
        var flow = fused();
        flow.run(Items.of("x", "x"));
        harness.sleep(COOL_DOWN);
        return flow;
    }

    @Test
    void consecutiveFailuresOpenItAndThenAnAttemptFailsWithoutACall() {
        var done = fused().run(Items.of("x", "x", "a")).done();

        var refused = done.errors().get(2);
        assertThat(type(refused.error().orElseThrow())).isEqualTo("CircuitOpenException");
        assertThat(refused.attempts()).isEqualTo(0);
        assertThat(done.attempts()).isEqualTo(2);
        assertCalls("x", "x");
    }

    @Test
    void aSuccessStartsTheCountAgain() {
        fused().run(Items.of("x", "a", "x", "b", "x", "c"));

        assertCalls("x", "a", "x", "b", "x", "c");
    }

    @Test
    void itCountsOverTheRunsOfOneFlowObject() {
        var flow = fused();

        flow.run(Items.of("x"));
        flow.run(Items.of("x"));
        flow.run(Items.of("a"));

        assertCalls("x", "x");
    }

    @Test
    void itStaysOpenForTheWholeCoolDown() throws InterruptedException {
        needs(Ability.VIRTUAL_TIME);
        var flow = fused();
        flow.run(Items.of("x", "x"));
        harness.sleep(COOL_DOWN.minusMillis(1));

        flow.run(Items.of("a"));

        assertCalls("x", "x");
    }

    @Test
    void aTrialThatSucceedsClosesIt() throws InterruptedException {
        cooledDown().run(Items.of("a", "x", "b"));

        assertCalls("x", "x", "a", "x", "b");
    }

    @Test
    void aTrialThatFailsOpensItForAnotherCoolDown() throws InterruptedException {
        var flow = cooledDown();

        flow.run(Items.of("x", "a"));
        harness.sleep(COOL_DOWN);
        flow.run(Items.of("b"));

        assertCalls("x", "x", "x", "b");
    }

    @Test
    void twentyRunsThatMeetItAfterTheCoolDownMakeOneTrialCall() throws InterruptedException {
        var flow = cooledDown();
        CountDownLatch refused = new CountDownLatch(19);
        service.on("trial", number -> Service.await(refused));

        List<Thread> threads = Stream.generate(() -> new Thread(() -> {
                    flow.run(Items.of("trial"));
                    refused.countDown();
                }))
                .limit(20)
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }

        assertCalls("x", "x", "trial");
    }

    @Test
    void aTrialThatIsCancelledDoesNotKeepItOpenForGood() throws InterruptedException {
        var flow = cooledDown();
        service.block("trial");
        cancelWhenBlocked(1, flow, Items.of("trial"));
        harness.sleep(COOL_DOWN);

        assertThat(flow.run(Items.of("a")).succeeded()).isTrue();
    }

    record Inside(Service service) {
        @Step
        @Retry(max = 4, backoff = @Backoff(multiplier = 1, jitter = Jitter.NONE))
        @CircuitBreaker(failures = 2, coolDown = "10m")
        @Fallback("spare")
        String answer() throws Exception {
            return service.call("x");
        }

        String spare(Exception error) {
            return type(error);
        }
    }

    @Test
    void refusedAttemptsUseUpRetriesButAreNoCalls() {
        service.fail("x");

        var answer =
                flow(BreakerCases_InsideFlow::new, new Inside(service)).run().answer();

        assertThat(answer.value()).isEqualTo("CircuitOpenException");
        assertThat(answer.attempts()).isEqualTo(2);
        assertWaitsInSeconds(1, 1, 1, 1);
    }

    @Workflow(input = Items.class)
    record Parent() {
        @Step
        @Loop(items = "items", max = 5)
        @Subflow(Fused.class)
        Items children(String item) {
            return Items.of(item);
        }
    }

    @Test
    void aChildsBreakerIsTheOutermostFlows() {
        service.fail("x");
        var child = new BreakerCases_FusedFlow(new Fused(service));

        flow(built -> new BreakerCases_ParentFlow(new Parent(), child, built)).run(Items.of("x", "x", "a"));

        assertCalls("x", "x");
        assertThat(child.run(Items.of("b"))).containsExactly("B");
    }
}
