package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The places, other than a call or a backoff, where a deadline can find a run. */
abstract class DeadlineCases extends Cases {
    @Workflow(deadline = "1h")
    record Polling(Service service) {
        @Step
        @Until(value = "finished", every = "30m")
        String polled() throws Exception {
            return service.call("poll");
        }

        boolean finished(String value) throws Exception {
            return service.call("finished").isEmpty();
        }
    }

    @Test
    void aPauseThatReachesTheDeadlineEndsThePollAndKeepsItsLastValue() {
        var polled =
                flow(DeadlineCases_PollingFlow::new, new Polling(service)).run().polled();

        assertFailed(polled, Reason.DEADLINE);
        assertThat(type(polled.error().orElseThrow())).isEqualTo("TimeoutException");
        assertThat(polled.value()).isEqualTo("POLL");
        assertThat(polled.iterations()).isEqualTo(2);
        assertThat(polled.attempts()).isEqualTo(2);
    }

    @Test
    void aHelperIsInterruptedLikeACall() {
        needs(Ability.VIRTUAL_TIME);
        service.hangFirst(1, "finished");

        assertFailed(
                flow(DeadlineCases_PollingFlow::new, new Polling(service)).run().polled(), Reason.DEADLINE);
        assertThat(service.interrupted()).containsExactly("finished");
    }

    @Workflow(deadline = "1h")
    record Dawdling(Service service) {
        @Step(always = true)
        void tidy() throws Exception {
            service.call("tidy");
        }

        @Step(when = "wanted")
        void asked() throws Exception {
            service.call("asked");
        }

        boolean wanted() throws Exception {
            return service.call("wanted").isEmpty();
        }
    }

    @Test
    void noHelperIsAskedOnceAnAlwaysStepHasUsedUpTheTime() {
        needs(Ability.VIRTUAL_TIME);
        needs(Ability.ONE_CLOCK);
        service.take("tidy", Duration.ofHours(1));

        var result =
                flow(DeadlineCases_DawdlingFlow::new, new Dawdling(service)).run();

        assertSucceeded(result.tidy(), Reason.COMPLETED);
        assertFailed(result.asked(), Reason.DEADLINE);
        assertCalls("tidy");
    }

    @Workflow(deadline = "1h")
    record Tied(Service service) {
        @Step(always = true)
        void tidy() throws Exception {
            service.call("tidy");
        }

        @Step(optional = true)
        @Timeout("1h")
        void slow() throws Exception {
            service.call("slow");
        }
    }

    @Test
    void noCallBeginsOnceAnAlwaysStepHasUsedUpTheTime() {
        needs(Ability.VIRTUAL_TIME);
        needs(Ability.ONE_CLOCK);
        service.take("tidy", Duration.ofHours(1));

        assertFailed(flow(DeadlineCases_TiedFlow::new, new Tied(service)).run().slow(), Reason.DEADLINE);
        assertCalls("tidy");
    }

    @Test
    void theDeadlineWinsOverATimeoutAtTheSameMoment() {
        needs(Ability.VIRTUAL_TIME);
        needs(Ability.ONE_CLOCK);
        service.hangFirst(1, "slow");

        assertThat(failure(flow(DeadlineCases_TiedFlow::new, new Tied(service)).run())
                        .reason())
                .isEqualTo(Reason.DEADLINE);
    }

    @Workflow(input = Items.class, deadline = "1h")
    record Limited(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(within = "10m", backoff = @Backoff(jitter = Jitter.NONE))
        @RateLimit("1/40m")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    private LoopResult<String, String> limited(String... items) {
        needs(Ability.RATE_LIMITS);
        needs(Ability.VIRTUAL_TIME);
        return flow(DeadlineCases_LimitedFlow::new, new Limited(service))
                .run(Items.of(items))
                .done();
    }

    @Test
    void aFirstCallWaitsForItsTurnPastWithinButNotPastTheDeadline() {
        var done = limited("a", "b", "c");

        assertFailed(done, Reason.DEADLINE);
        assertThat(done.iterations()).isEqualTo(2);
        assertWaitsInSeconds(40 * 60, 20 * 60);
        assertCalls("a", "b");
    }

    @Test
    void aRetryDoesNotWaitForATurnThatComesAfterWithin() {
        service.fail("a");

        var failed = limited("a").errors().get(0);

        assertThat(failed.reason()).isEqualTo(Reason.RETRY_TIME_EXCEEDED);
        assertThat(errorOf(failed)).isEqualTo("IOException: a #1");
        assertWaitsInSeconds(1);
    }
}
