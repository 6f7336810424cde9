package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** {@code @Loop(concurrency)} and {@code @Step(parallel)}. */
abstract class ConcurrencyCases extends Cases {
    @Workflow(input = Items.class)
    record Wide(Service service) {
        @Step
        @Loop(items = "items", concurrency = 3)
        @Retry(budget = "5", backoff = @Backoff(initial = "0s"))
        String done(String item, @Index int index) throws Exception {
            return service.call(item) + "@" + index;
        }
    }

    private LoopResult<String, String> wide(Items items) {
        return flow(ConcurrencyCases_WideFlow::new, new Wide(service))
                .run(items)
                .done();
    }

    @Test
    void exactlyAsManyItemsAsAllowedAreInFlight() {
        service.meet("i0", "i1", "i2");

        assertThat(wide(Items.count(12)).values()).hasSize(12);
        assertThat(service.peak()).isEqualTo(3);
        assertThat(service.calls()).containsExactlyElementsIn(Items.count(12).items());
    }

    @Test
    void resultsKeepItemOrderWhateverFinishesFirst() {
        CountDownLatch lastBegan = new CountDownLatch(1);
        service.on("a", number -> Service.await(lastBegan));
        service.on("c", number -> lastBegan.countDown());

        assertThat(wide(Items.of("a", "b", "c")).values())
                .containsExactly("A@0", "B@1", "C@2")
                .inOrder();
    }

    @Test
    void noItemsIsASuccess() {
        assertSucceeded(wide(Items.of()), Reason.COMPLETED);
    }

    @Test
    void theBudgetIsCountedAcrossWorkers() {
        service.fail("a");

        var done = wide(new Items(Collections.nCopies(10, "a")));

        assertThat(service.count("a")).isEqualTo(15);
        assertThat(done.attempts()).isEqualTo(15);
        assertThat(indexes(done.errors()))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
                .inOrder();
    }

    @Workflow(input = Items.class)
    record Halting(Service service) {
        @Step
        @Loop(items = "items", concurrency = 3, tolerate = "1")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void failuresAreCountedAcrossWorkers() {
        service.fail("a");

        var result = flow(ConcurrencyCases_HaltingFlow::new, new Halting(service))
                .run(new Items(Collections.nCopies(20, "a")));

        assertFailed(result.done(), Reason.TOLERANCE_EXCEEDED);
        assertThat(service.count("a")).isAtMost(2 + 2);
        assertThat(result.done().errors()).hasSize(service.count("a"));
        assertThat(result.done().iterations()).isEqualTo(service.count("a"));
    }

    @Test
    void aHaltStartsNothingNewAndLetsRunningCallsFinish() {
        needs(Ability.ONE_CLOCK);
        needs(Ability.VIRTUAL_TIME);
        service.take("slow", Duration.ofSeconds(9));
        service.on("bad", number -> {
            harness.sleep(Duration.ofSeconds(number));
            throw new IOException();
        });

        var result = flow(ConcurrencyCases_HaltingFlow::new, new Halting(service))
                .run(Items.of("slow", "bad", "bad", "slow", "never", "never"));

        assertFailed(result.done(), Reason.TOLERANCE_EXCEEDED);
        assertThat(result.done().values()).contains("SLOW");
        assertThat(result.done().values()).hasSize(service.count("slow"));
        assertThat(service.count("never")).isEqualTo(0);
        assertThat(service.interrupted()).isEmpty();
    }

    @Workflow(input = Items.class)
    record Insisting(Service service) {
        @Step
        @Loop(items = "items", concurrency = 2, tolerate = "0")
        @Retry(on = IOException.class)
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void afterAHaltItemsInFlightAreNotRetried() {
        needs(Ability.ONE_CLOCK);
        needs(Ability.VIRTUAL_TIME);
        service.fail("flaky");
        service.on("fatal", number -> {
            harness.sleep(Duration.ofMillis(1));
            throw new IllegalStateException();
        });

        var result = flow(ConcurrencyCases_InsistingFlow::new, new Insisting(service))
                .run(Items.of("flaky", "fatal"));

        assertThat(result.done().errors().stream().map(ItemResult::reason))
                .containsExactly(Reason.HALTED, Reason.NOT_RETRYABLE)
                .inOrder();
        assertThat(failure(result).index()).hasValue(1);
        assertThat(service.count("flaky")).isEqualTo(1);
    }

    @Test
    void anErrorLeavesOnceRunningCallsHaveEnded() {
        needs(Ability.ERRORS);
        needs(Ability.VIRTUAL_TIME);
        service.take("slow", Duration.ofSeconds(9));
        service.on("broken", number -> {
            harness.sleep(Duration.ofSeconds(1));
            throw new LinkageError();
        });

        assertThrows(LinkageError.class, () -> wide(Items.of("slow", "broken", "slow", "never")));
        assertThat(service.running()).isEqualTo(0);
        assertThat(service.count("never")).isEqualTo(0);
    }

    @Workflow(input = Items.class)
    record Group(Service service) {
        @Step(parallel = "fetch")
        String top() throws Exception {
            return service.call("top");
        }

        @Step(parallel = "fetch")
        @Loop(items = "items")
        String middle(String item) throws Exception {
            return service.call(item);
        }

        @Step(parallel = "fetch", optional = true)
        String bottom() throws Exception {
            return service.call("bottom");
        }

        @Step
        String joined(String top, List<String> middle, Optional<String> bottom) {
            return top + middle + bottom.orElse("-");
        }
    }

    private ConcurrencyCases_GroupFlow.Result group(String... items) {
        return flow(ConcurrencyCases_GroupFlow::new, new Group(service)).run(Items.of(items));
    }

    @Test
    void theStepsOfAGroupRunTogether() {
        service.meet("top", "a", "bottom");

        assertThat(group("a", "b").joined().value()).isEqualTo("TOP[A, B]BOTTOM");
    }

    @Test
    void allOfAGroupFinishThoughOneFails() {
        service.fail("top");

        var result = group("a", "b", "c", "d");

        assertThat(result.middle().values()).hasSize(4);
        assertThat(result.bottom().value()).isEqualTo("BOTTOM");
        assertNotRun(result.joined());
    }

    @Test
    void theTopmostFailureIsReportedThoughItCameLast() {
        CountDownLatch middleFailed = new CountDownLatch(1);
        service.fail("a");
        service.on("b", number -> middleFailed.countDown());
        service.on("top", number -> {
            Service.await(middleFailed);
            harness.sleep(Duration.ofMillis(50));
            throw new IOException();
        });

        var result = group("a", "b");

        assertThat(failure(result).step()).isEqualTo("top");
        assertFailed(result.middle(), Reason.ITEMS_FAILED);
    }

    @Test
    void anOptionalMemberMayFail() {
        service.fail("bottom");

        assertThat(group("a").joined().value()).isEqualTo("TOP[A]-");
    }
}
