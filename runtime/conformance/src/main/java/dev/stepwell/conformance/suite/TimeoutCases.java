package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

/** {@code @Timeout}. The limits are short, because a host may spend them in real time. */
abstract class TimeoutCases extends Cases {
    record Retried(Service service) {
        @Step
        @Retry(max = 1, backoff = @Backoff(jitter = Jitter.NONE))
        @Timeout("500ms")
        String answer() throws Exception {
            return service.call("a");
        }

        @Step
        boolean leaked() {
            return Thread.currentThread().isInterrupted();
        }
    }

    private TimeoutCases_RetriedFlow.Result retried() {
        return flow(TimeoutCases_RetriedFlow::new, new Retried(service)).run();
    }

    @Test
    void aTimeoutInterruptsAndFailsOnlyThatAttempt() {
        service.hangFirst(1, "a");

        var result = retried();

        assertThat(result.answer().value()).isEqualTo("A");
        assertThat(result.leaked().value()).isFalse();
        assertThat(service.interrupted()).containsExactly("a");
        assertWaitsInSeconds(1);
    }

    @Test
    void theErrorIsTheJdksTimeoutException() {
        service.hangFirst(2, "a");

        var result = retried();

        assertFailed(result.answer(), Reason.RETRIES_EXHAUSTED);
        assertThat(type(failure(result).getCause())).isEqualTo("TimeoutException");
    }

    @Test
    void aLateValueIsDroppedAndTheFlagThatTheCallRestoredIsCleared() {
        service.on("a", number -> {
            try {
                harness.sleep(number == 1 ? Duration.ofDays(1) : Duration.ZERO);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });

        var result = retried();

        assertThat(result.answer().attempts()).isEqualTo(2);
        assertThat(result.leaked().value()).isFalse();
    }

    @Test
    void eachAttemptHasTheWholeTime() {
        needs(Ability.VIRTUAL_TIME);
        service.on("a", number -> {
            harness.sleep(Duration.ofMillis(499));
            if (number == 1) {
                throw new IOException();
            }
        });

        assertThat(retried().succeeded()).isTrue();
        assertThat(service.interrupted()).isEmpty();
    }

    @Test
    void aCallThatEndsJustAsItsTimeoutFiresHasOneOutcomeAndLeaksNothing() {
        needs(Ability.VIRTUAL_TIME);
        service.on("a", number -> harness.sleep(Duration.ofMillis(number == 1 ? 500 : 1)));

        var result = retried();

        assertThat(result.answer().attempts()).isEqualTo(service.count("a"));
        assertThat(result.leaked().value()).isFalse();
    }

    record Filtered(Service service) {
        @Step(optional = true)
        @Retry(max = 1, on = IOException.class)
        @Timeout("500ms")
        String narrowed() throws Exception {
            return service.call("narrowed");
        }

        @Step(optional = true)
        @Retry(max = 1, abortOn = TimeoutException.class)
        @Timeout("500ms")
        String aborted() throws Exception {
            return service.call("aborted");
        }
    }

    @Test
    void aTimeoutIsRetriedUnlessAbortOnNamesIt() {
        service.hangFirst(1, "narrowed");
        service.hangFirst(1, "aborted");

        var result = flow(TimeoutCases_FilteredFlow::new, new Filtered(service)).run();

        assertSucceeded(result.narrowed(), Reason.COMPLETED);
        assertFailed(result.aborted(), Reason.NOT_RETRYABLE);
    }

    @Workflow(input = Items.class)
    record Looped(Service service) {
        @Step
        @Loop(items = "items", concurrency = 2)
        @Timeout("500ms")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void inALoopOnlyTheSlowItemFails() {
        service.hangFirst(1, "b");

        var done = flow(TimeoutCases_LoopedFlow::new, new Looped(service))
                .run(Items.of("a", "b", "c", "d"))
                .done();

        assertThat(done.values()).containsExactly("A", "C", "D").inOrder();
        assertThat(type(done.errors().get(0).error().orElseThrow())).isEqualTo("TimeoutException");
    }

    record Slow(Service service) {
        @Step
        @Retry(max = 1, backoff = @Backoff(initial = "2h", max = "2h", jitter = Jitter.NONE))
        String answer() throws Exception {
            return service.call("a");
        }
    }

    record Around() {
        @Step
        @Retry(max = 1)
        @Timeout("1h")
        @Subflow(Slow.class)
        void child() {}
    }

    @Test
    void aTimeoutAroundASubflowCutsTheChildsWaitShort() {
        service.failFirst(1, "a");
        var slow = new TimeoutCases_SlowFlow(new Slow(service));

        var result = flow(built -> new TimeoutCases_AroundFlow(new Around(), slow, built))
                .run();

        assertThat(result.child().value()).isEqualTo("A");
        assertThat(result.child().attempts()).isEqualTo(2);
    }

    @Test
    void aTimeoutAroundASubflowInterruptsTheChildsCall() {
        needs(Ability.VIRTUAL_TIME);
        service.hangFirst(2, "a");
        var slow = new TimeoutCases_SlowFlow(new Slow(service));

        var result = flow(built -> new TimeoutCases_AroundFlow(new Around(), slow, built))
                .run();

        assertFailed(result.child(), Reason.RETRIES_EXHAUSTED);
        assertThat(type(failure(result).getCause())).isEqualTo("TimeoutException");
        assertThat(service.interrupted()).containsExactly("a", "a");
    }
}
