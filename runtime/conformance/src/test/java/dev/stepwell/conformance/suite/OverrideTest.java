package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Plan;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which overrides a flow accepts when it is built. */
class OverrideTest {
    @Workflow(input = Items.class, deadline = "1h")
    record Orders() {
        @Step
        @Loop(items = "items", max = 100, tolerate = "10%")
        @Retry(max = 3, budget = "50", within = "1h", backoff = @Backoff(jitter = Jitter.NONE))
        @CircuitBreaker
        @RateLimit(value = "10/s", burst = 5)
        @Timeout("5s")
        @Undo("refund")
        String chargeCard(String item) {
            return item;
        }

        @Retry
        void refund(String value) {}

        @Step
        @Loop(items = "items", max = 100)
        int summed(String item, @Previous Optional<Integer> previous) {
            return 0;
        }
    }

    private static RunOptions options(String... keysAndValues) {
        Properties properties = new Properties();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            properties.setProperty(keysAndValues[i], keysAndValues[i + 1]);
        }
        return RunOptions.builder().overrides(properties).build();
    }

    private static Plan plan(String... keysAndValues) {
        return new OverrideTest_OrdersFlow(new Orders(), options(keysAndValues)).plan();
    }

    private static String refusal(String... keysAndValues) {
        return assertThrows(IllegalArgumentException.class, () -> plan(keysAndValues))
                .getMessage();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chargeCard.loop.max                 | 7        | at most 7 items
            chargeCard.loop.tolerate            | 5%       | tolerates 5% failing
            chargeCard.loop.tolerate            | 0        | halts at the first failure
            chargeCard.loop.concurrency         | 64       | 64 at once
            chargeCard.retry.max                | 3        | up to 3 times
            chargeCard.retry.budget             | 20       | budget of 20
            chargeCard.retry.within             | 2 Hours  | within 2h
            chargeCard.retry.backoff.max        | PT5M     | 1s to 5m
            chargeCard.retry.backoff.multiplier | 1        | waiting 1s,
            chargeCard.backoff.jitter           | full     | 1m with full jitter
            chargeCard.circuitBreaker.failures  | 2        | after 2 failures
            chargeCard.circuitBreaker.coolDown  | 9m       | for 9m
            chargeCard.rateLimit.value          | 99/s     | keeps to 99/s
            chargeCard.rateLimit.burst          | 2        | bursts of 2
            chargeCard.timeout.value            | 1.5s     | after 1.5s
            refund.retry.max                    | 1        | which retries up to 1 time
            workflow.deadline                   | 3h       | deadline of 3h
            """)
    void timingAndConcurrencyMayChangeAndCountsMayFall(String key, String value, String words) {
        assertThat(plan("stepwell.Orders." + key, value).toString()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chargeCard.loop.max                | 101
            chargeCard.loop.max                | 0
            chargeCard.loop.tolerate           | 11%
            chargeCard.loop.tolerate           | 10
            summed.loop.tolerate               | 1
            summed.loop.concurrency            | 2
            chargeCard.retry.max               | 4
            chargeCard.retry.max               | -1
            chargeCard.retry.budget            | 51
            chargeCard.retry.budget            | 51%
            chargeCard.retry.backoff.initial   | 2m
            chargeCard.backoff.multiplier      | 0.5
            chargeCard.backoff.jitter          | wild
            chargeCard.rateLimit.burst         | 6
            chargeCard.circuitBreaker.failures | 6
            chargeCard.timeout.value           | 500
            chargeCard.timeout.value           | 0s
            summed.retry.max                   | 1
            refund.retry.max                   | 4
            """)
    void aRaisedCountOrABadValueIsRefusedWithTheWholeKey(String key, String value) {
        assertThat(refusal("stepwell.Orders." + key, value)).contains("\"stepwell.Orders." + key + "\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stepwell.orders.chargecard.loop.max",
                "stepwell.orders.charge-card.loop.max",
                "STEPWELL_ORDERS_CHARGE_CARD_LOOP_MAX",
                "stepwell.orders.charge.card.loop.max"
            })
    void letterCaseDashesUnderscoresAndSpacesDoNotMatter(String key) {
        assertThat(plan(key, " 10\t").maxCalls()).isEqualTo(10 * 4 + 100);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stepwell.Orders.chargeCart.retry.max",
                "stepwell.Orders.chargeCard.retry.mxa",
                "STEPWELL_ORDERS_CHARGECARD_RETYR_MAX"
            })
    void anUnknownKeyIsRefusedWithTheNearestValidOne(String key) {
        assertThat(refusal(key, "1")).containsMatch(key + ".*\"stepwell.Orders.chargeCard.retry.max\"");
    }

    @Test
    void keysOfOtherWorkflowsAreLeftAlone() {
        Plan plan =
                plan("stepwell.OrdersLater.x.retry.max", "9", "STEPWELL_ORDERS_LATER_X_RETRY_MAX", "9", "PATH", "/");

        assertThat(plan.toString()).isEqualTo(plan().toString());
    }

    @Test
    void twoSpellingsThatDisagreeAreRefused() {
        assertThat(refusal("stepwell.Orders.refund.retry.max", "1", "STEPWELL_ORDERS_REFUND_RETRY_MAX", "2"))
                .contains("disagrees");
    }

    @Retry
    record Twins() {
        @Step
        void log_in() {}

        @Step
        void login() {}
    }

    @Test
    void aKeyThatFitsTwoStepsIsRefused() {
        RunOptions options = options("stepwell.Twins.login.retry.max", "1");

        assertThat(assertThrows(IllegalArgumentException.class, () -> new OverrideTest_TwinsFlow(new Twins(), options)))
                .hasMessageThat()
                .contains("two steps");
    }

    @Test
    void aNodeOnItsOwnTakesItsOverridesAndLeavesItsSiblings() {
        RunOptions options =
                options("stepwell.Orders.summed.loop.max", "1", "stepwell.Orders.chargeCard.retry.max", "1");

        var node = new OverrideTest_OrdersFlow.SummedNode(new Orders(), options);

        assertThat(node.tryRun(List.of("a", "b")).reason()).isEqualTo(Reason.TOO_MANY_ITEMS);
    }

    @Test
    void anUnknownKeyIsRefusedByANodeAndByAParentOfItsWorkflow() {
        RunOptions typo = options("stepwell.Orders.summed.loop.mxa", "1", "stepwell.Triage.poll.until.mxa", "1");
        var triage = new PlanTest_TriageFlow(new PlanTest.Triage());

        assertThrows(IllegalArgumentException.class, () -> new OverrideTest_OrdersFlow.SummedNode(new Orders(), typo));
        assertThrows(
                IllegalArgumentException.class, () -> new PlanTest_BacklogFlow(new PlanTest.Backlog(), triage, typo));
    }
}
