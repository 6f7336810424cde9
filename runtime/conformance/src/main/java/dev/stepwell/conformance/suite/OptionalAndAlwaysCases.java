package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** {@code @Step(optional, always)}. */
abstract class OptionalAndAlwaysCases extends Cases {
    @Workflow(input = Items.class)
    record Lenient(Service service) {
        @Step(optional = true)
        String extra() throws Exception {
            return service.call("extra");
        }

        @Step(optional = true)
        @Loop(items = "items")
        String looped(String item) throws Exception {
            return service.call(item);
        }

        @Step
        String seen(Optional<String> extra, Optional<List<String>> looped) {
            return extra.orElse("-") + looped.map(List::toString).orElse("-");
        }
    }

    @Test
    void anOptionalStepThatFailsLetsTheRunGoOnAndReadsAsEmpty() {
        service.fail("extra");

        var result = flow(OptionalAndAlwaysCases_LenientFlow::new, new Lenient(service))
                .run(Items.of("a"));

        assertThat(result.succeeded()).isTrue();
        assertFailed(result.extra(), Reason.CALL_FAILED);
        assertThat(result.seen().value()).isEqualTo("-[A]");
    }

    @Test
    void aPartlyFailedLoopNeverReadsAsAShorterList() {
        service.fail("b");

        var result = flow(OptionalAndAlwaysCases_LenientFlow::new, new Lenient(service))
                .run(Items.of("a", "b"));

        assertThat(result.seen().value()).isEqualTo("EXTRA-");
        assertThat(result.looped().values()).containsExactly("A");
    }

    record Tidy(Service service) {
        @Step
        String work() throws Exception {
            return service.call("work");
        }

        @Step
        String more(Outcome<String> work) throws Exception {
            return service.call("more");
        }

        @Step(always = true)
        @Retry(max = 1)
        String report(Outcome<String> work, Outcome<String> more) throws Exception {
            service.call("report");
            return work.status() + " " + work.error().map(Exception::getMessage).orElse("-") + " " + more.status();
        }

        @Step
        String later() throws Exception {
            return service.call("later");
        }

        @Step(always = true)
        void close() throws Exception {
            service.call("close");
        }
    }

    private OptionalAndAlwaysCases_TidyFlow.Result tidy() {
        return flow(OptionalAndAlwaysCases_TidyFlow::new, new Tidy(service)).run();
    }

    @Test
    void alwaysStepsRunInTheirPlaceWhenNothingFails() {
        assertThat(tidy().report().value()).isEqualTo("SUCCEEDED - SUCCEEDED");
        assertCalls("work", "more", "report", "later", "close");
    }

    @Test
    void alwaysStepsSeeAFailureAndRescueNothing() {
        service.fail("work");
        service.failFirst(1, "report");

        var result = tidy();

        assertThat(result.report().value()).isEqualTo("FAILED work #1 NOT_RUN");
        assertThat(failure(result).step()).isEqualTo("work");
        assertCalls("work", "report", "report", "close");
    }

    @Test
    void anAlwaysStepThatFailsFailsTheRun() {
        service.fail("report");

        assertThat(failure(tidy()).step()).isEqualTo("report");
        assertCalls("work", "more", "report", "report", "close");
    }

    @Test
    void anAlwaysStepThatFailsHidesNoEarlierFailure() {
        service.fail("work", "report");

        var result = tidy();

        assertThat(failure(result).step()).isEqualTo("work");
        assertFailed(result.report(), Reason.RETRIES_EXHAUSTED);
        assertSucceeded(result.close(), Reason.COMPLETED);
    }
}
