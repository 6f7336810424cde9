package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.Ability;
import dev.stepwell.conformance.Harness;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** The {@code Attempt} parameter. */
abstract class AttemptCases extends Cases {
    /** Sorts the idempotency keys that calls were given by what the calls were for. */
    static final class Keys {
        final Map<String, Set<String>> byCall = new ConcurrentHashMap<>();

        void add(String call, Attempt attempt) {
            byCall.computeIfAbsent(call, key -> ConcurrentHashMap.newKeySet()).add(attempt.idempotencyKey());
        }

        void assertOneKeyForEachOf(int calls) {
            assertThat(byCall).hasSize(calls);
            byCall.forEach((call, keys) ->
                    assertWithMessage("keys of %s", call).that(keys).hasSize(1));
            assertWithMessage("different keys in %s", byCall)
                    .that(Set.copyOf(byCall.values()))
                    .hasSize(calls);
        }
    }

    private final Keys keys = new Keys();

    @Workflow(input = Items.class)
    record Paying(Service service, Keys keys) {
        @Step
        @Loop(items = "items")
        @Retry
        @Undo("refund")
        int paid(String item, Attempt attempt) throws Exception {
            keys.add(item, attempt);
            service.call(item);
            return attempt.number();
        }

        @Retry
        void refund(int number, String item, Attempt attempt) throws Exception {
            keys.add("refund " + item, attempt);
            service.call("refund " + item);
        }

        @Step
        void shipped(List<String> items, Attempt attempt) throws Exception {
            keys.add("ship " + items, attempt);
            service.call("ship");
        }
    }

    @Test
    void attemptsAreNumberedFromOneForEachItem() {
        service.failFirst(2, "a");

        var result =
                flow(AttemptCases_PayingFlow::new, new Paying(service, keys)).run(Items.of("a", "b"));

        assertThat(result.paid().values()).containsExactly(3, 1).inOrder();
    }

    @Test
    void theKeyIsTheSameOverRetriesAndDiffersPerStepItemAndUndo() {
        service.failFirst(2, "a");
        service.failFirst(1, "refund b");
        service.fail("ship");

        flow(AttemptCases_PayingFlow::new, new Paying(service, keys)).run(Items.of("a", "b", "c", "d"));

        keys.assertOneKeyForEachOf(4 + 1 + 4);
    }

    @Test
    void theKeyDiffersBetweenRuns() {
        var flow = flow(AttemptCases_PayingFlow::new, new Paying(service, keys));

        flow.run(Items.of("a"));
        flow.run(Items.of("b"));

        keys.assertOneKeyForEachOf(4);
    }

    @Workflow(input = Items.class)
    record Inner(Service service, Keys keys) {
        @Step
        @Loop(items = "items", max = 2)
        String sent(String item, Attempt attempt) throws Exception {
            keys.add(item, attempt);
            return service.call(item);
        }
    }

    @Workflow(input = Items.class)
    record Outer() {
        @Step
        @Loop(items = "items", max = 2)
        @Retry
        @Subflow(Inner.class)
        Items batches(String item) {
            return Items.of(item + "1", item + "2");
        }
    }

    @Test
    void theKeyIsTheSameOverAParentsRetriesAndDiffersPerParentItem() {
        service.failFirst(2, "a2");
        var inner = new AttemptCases_InnerFlow(new Inner(service, keys));

        flow(built -> new AttemptCases_OuterFlow(new Outer(), inner, built)).run(Items.of("a", "b"));

        assertThat(service.count("a1")).isEqualTo(3);
        keys.assertOneKeyForEachOf(4);
    }

    record Rescued(Service service) {
        @Step
        @Retry(within = "1s")
        @Timeout("2s")
        @Fallback("spare")
        Duration left() throws Exception {
            service.call("a");
            return Duration.ZERO;
        }

        Duration spare(Exception error, Attempt attempt) {
            return attempt.remaining();
        }
    }

    @Test
    void aFallbackIsNotBoundByTheTimeThatItsCallUsedUp() {
        needs(Ability.ONE_CLOCK);
        needs(Ability.VIRTUAL_TIME);
        service.hangFirst(1, "a");

        var left =
                flow(AttemptCases_RescuedFlow::new, new Rescued(service)).run().left();

        assertThat(left.value()).isEqualTo(Duration.ofMillis(Integer.MAX_VALUE));
    }

    @Workflow(deadline = "1h")
    record Timed(Harness harness) {
        @Step
        @Timeout("10m")
        List<Duration> underTimeout(Attempt attempt) throws InterruptedException {
            Duration before = attempt.remaining();
            harness.sleep(Duration.ofMinutes(4));
            return List.of(before, attempt.remaining());
        }

        @Step
        @Timeout("2h")
        Duration underDeadline(Attempt attempt) {
            return attempt.remaining();
        }
    }

    @Test
    void remainingIsTheTimeToTheTimeoutOrAnEarlierDeadline() {
        needs(Ability.ONE_CLOCK);
        needs(Ability.VIRTUAL_TIME);

        var result = flow(AttemptCases_TimedFlow::new, new Timed(harness)).run();

        assertThat(result.underTimeout().value())
                .containsExactly(Duration.ofMinutes(10), Duration.ofMinutes(6))
                .inOrder();
        assertThat(result.underDeadline().value()).isEqualTo(Duration.ofMinutes(56));
    }
}
