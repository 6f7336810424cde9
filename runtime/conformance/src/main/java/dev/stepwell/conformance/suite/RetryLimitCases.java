package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code @Retry}: {@code retryAfter}, {@code within} and {@code budget}. */
abstract class RetryLimitCases extends Cases {
    static final class SlowDown extends Exception {
        private static final long serialVersionUID = 1;
        final Duration hint;

        SlowDown(int seconds) {
            this.hint = seconds < 0 ? null : Duration.ofSeconds(seconds);
        }
    }

    @Workflow(input = Items.class)
    record Hinted(Service service) {
        @Step
        @Loop(items = "items", tolerate = "100%")
        @Retry(max = 4, retryAfter = "hint", backoff = @Backoff(max = "30s", jitter = Jitter.NONE))
        String done(String item) throws Exception {
            return service.call(item);
        }

        Optional<Duration> hint(SlowDown error) {
            return Optional.ofNullable(error.hint);
        }
    }

    private LoopResult<String, String> hinted(Exception... errorsOfB) {
        service.raise("b", errorsOfB);
        return flow(RetryLimitCases_HintedFlow::new, new Hinted(service))
                .run(Items.of("a", "b", "c"))
                .done();
    }

    @Test
    void aHintIsTheLeastWait() {
        var done = hinted(new SlowDown(5), new SlowDown(1), new RuntimeException(new SlowDown(30)));

        assertSucceeded(done, Reason.COMPLETED);
        assertWaitsInSeconds(5, 2, 30);
    }

    @Test
    void withoutAHintTheBackoffApplies() {
        assertSucceeded(hinted(new SlowDown(-1), new IOException()), Reason.COMPLETED);
        assertWaitsInSeconds(1, 2);
    }

    @Test
    void aHintAboveTheCapHaltsTheLoopWhateverItTolerates() {
        var done = hinted(new SlowDown(31));

        assertFailed(done, Reason.RETRY_AFTER_TOO_LONG);
        assertThat(done.values()).containsExactly("A");
        assertCalls("a", "b");
        assertWaitsInSeconds();
    }

    record Busy(Service service) {
        @Step
        @Retry(whenResult = "busy", retryAfter = "hint", backoff = @Backoff(jitter = Jitter.NONE))
        int reply() throws Exception {
            return service.next("a");
        }

        boolean busy(int number) {
            return number < 3;
        }

        Optional<Duration> hint(int number) {
            return Optional.of(Duration.ofSeconds(10L * number));
        }
    }

    @Test
    void aRejectedValueCanGiveTheHint() {
        assertThat(flow(RetryLimitCases_BusyFlow::new, new Busy(service))
                        .run()
                        .reply()
                        .value())
                .isEqualTo(3);
        assertWaitsInSeconds(10, 20);
    }

    @Workflow(input = Items.class)
    record Within(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(max = 9, within = "10m", backoff = @Backoff(initial = "1m", max = "1h", jitter = Jitter.NONE))
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void noWaitStartsThatWouldPassWithinWhichEachItemHasAfresh() {
        service.fail("a", "b");

        var done = flow(RetryLimitCases_WithinFlow::new, new Within(service))
                .run(Items.of("a", "b"))
                .done();

        assertThat(done.errors().stream().map(ItemResult::reason))
                .containsExactly(Reason.RETRY_TIME_EXCEEDED, Reason.RETRY_TIME_EXCEEDED);
        assertWaitsInSeconds(60, 120, 240, 60, 120, 240);
    }

    @Test
    void timeInCallsCountsTowardsWithin() {
        needs(Ability.ONE_CLOCK);
        needs(Ability.VIRTUAL_TIME);
        service.on("a", number -> {
            harness.sleep(Duration.ofMinutes(4));
            throw new IOException();
        });

        flow(RetryLimitCases_WithinFlow::new, new Within(service)).run(Items.of("a"));

        assertCalls("a", "a");
        assertWaitsInSeconds(60);
    }

    @Test
    void withinDoesNotCutACallShort() {
        needs(Ability.VIRTUAL_TIME);
        service.take("a", Duration.ofHours(1));

        var done = flow(RetryLimitCases_WithinFlow::new, new Within(service))
                .run(Items.of("a"))
                .done();

        assertThat(done.values()).containsExactly("A");
    }

    record Brief(Service service) {
        @Step
        @Retry(within = "3s", backoff = @Backoff(jitter = Jitter.NONE))
        String answer() throws Exception {
            return service.call("a");
        }
    }

    @Test
    void aWaitMayEndExactlyAtWithin() {
        needs(Ability.VIRTUAL_TIME);
        needs(Ability.ONE_CLOCK);
        service.fail("a");

        assertFailed(
                flow(RetryLimitCases_BriefFlow::new, new Brief(service)).run().answer(), Reason.RETRY_TIME_EXCEEDED);
        assertWaitsInSeconds(1, 2);
    }

    @Workflow(input = Items.class)
    record Budgeted(Service service) {
        @Step
        @Loop(items = "items", max = 500)
        @Retry(budget = "25%", backoff = @Backoff(initial = "0s"))
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void aBudgetBoundsTheRetriesOfAllItemsAndDoesNotHaltTheLoop() {
        service.fail("i0", "i7", "i9");

        var done = flow(RetryLimitCases_BudgetedFlow::new, new Budgeted(service))
                .run(Items.count(19))
                .done();

        assertThat(done.errors().stream().map(item -> item.attempts() + " " + item.reason()))
                .containsExactly("4 RETRIES_EXHAUSTED", "2 BUDGET_SPENT", "1 BUDGET_SPENT")
                .inOrder();
        assertThat(done.values()).hasSize(16);
        assertThat(service.calls()).hasSize(19 + 4);
    }

    @Test
    void eachRunHasABudgetOfItsOwn() {
        var flow = flow(RetryLimitCases_BudgetedFlow::new, new Budgeted(service));
        service.fail("i0");

        assertThat(flow.run(Items.count(4)).done().attempts()).isEqualTo(5);
        assertThat(flow.run(Items.count(4)).done().attempts()).isEqualTo(5);
    }

    record PollBudget(Service service) {
        @Step
        @Until(value = "never", max = 10)
        @Retry(budget = "2", backoff = @Backoff(initial = "0s"))
        String polled(@Index int index) throws Exception {
            return service.call("poll " + index);
        }

        boolean never(String value) {
            return false;
        }
    }

    @Test
    void aBudgetSpansTheIterationsOfAPoll() {
        Stream.of("poll 0", "poll 3", "poll 6").forEach(name -> service.failFirst(1, name));

        var polled = flow(RetryLimitCases_PollBudgetFlow::new, new PollBudget(service))
                .run()
                .polled();

        assertFailed(polled, Reason.BUDGET_SPENT);
        assertThat(polled.attempts()).isEqualTo(9);
    }
}
