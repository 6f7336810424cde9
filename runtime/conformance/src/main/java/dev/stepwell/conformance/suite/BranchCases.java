package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** {@code @Step(when, unless)}. */
abstract class BranchCases extends Cases {
    record Flag(boolean flag) {}

    @Workflow(input = Flag.class)
    record Maybe(Service service) {
        @Step(when = "isSet")
        String single() throws Exception {
            return service.call("single");
        }

        @Step
        List<String> letters() {
            return List.of("a", "b");
        }

        @Step(unless = "isSet")
        @Loop(items = "letters")
        String looped(String letter) throws Exception {
            return service.call(letter);
        }

        @Step
        String seen(Optional<String> single, Optional<List<String>> looped) {
            return single.orElse("-") + looped.map(List::toString).orElse("-");
        }

        @Step(when = "isSet")
        @Until("always")
        String polled() {
            return "polled";
        }

        @Step
        String last(Optional<String> polled) {
            return polled.orElse("-");
        }

        boolean isSet(boolean flag) {
            return flag;
        }

        boolean always(String value) {
            return true;
        }
    }

    @Test
    void aTrueConditionRunsWhenAndSkipsUnless() {
        var result = flow(BranchCases_MaybeFlow::new, new Maybe(service)).run(new Flag(true));

        assertThat(result.seen().value()).isEqualTo("SINGLE-");
        assertThat(result.last().value()).isEqualTo("polled");
        assertEnded(result.looped(), Status.SKIPPED, Reason.SKIPPED);
        assertThat(result.looped().error()).isEmpty();
        assertThat(result.looped().attempts()).isEqualTo(0);
        assertCalls("single");
    }

    @Test
    void aFalseConditionSkipsWhenAndRunsUnless() {
        var result = flow(BranchCases_MaybeFlow::new, new Maybe(service)).run(new Flag(false));

        assertThat(result.succeeded()).isTrue();
        assertThat(result.seen().value()).isEqualTo("-[A, B]");
        assertThat(result.last().value()).isEqualTo("-");
        assertEnded(result.single(), Status.SKIPPED, Reason.SKIPPED);
        assertEnded(result.polled(), Status.SKIPPED, Reason.SKIPPED);
    }

    @Workflow(input = Flag.class)
    record Either(Service service) {
        @Step(value = "route", when = "isSet")
        @Retry
        String express() throws Exception {
            return service.call("express");
        }

        @Step(value = "route", unless = "isSet")
        String standard() throws Exception {
            return service.call("standard");
        }

        boolean isSet(boolean flag) throws Exception {
            service.call("test");
            return flag;
        }

        @Step
        String chosen(String route) {
            return route;
        }
    }

    @Test
    void aPairDefinesOneKeyAndTestsItsConditionOnce() {
        var flow = flow(BranchCases_EitherFlow::new, new Either(service));

        assertThat(flow.run(new Flag(true)).chosen().value()).isEqualTo("EXPRESS");
        assertThat(flow.run(new Flag(false)).chosen().value()).isEqualTo("STANDARD");
        assertCalls("test", "express", "test", "standard");
    }

    @Test
    void aConditionThatThrowsFailsTheStepUnretriedAndRunsNeitherBranch() {
        service.fail("test");

        var result = flow(BranchCases_EitherFlow::new, new Either(service)).run(new Flag(false));

        assertFailed(result.route(), Reason.HELPER_FAILED);
        assertCalls("test");
    }

    @Workflow(input = Flag.class)
    record TwoKeys(Service service) {
        @Step(unless = "isSet", optional = true)
        String first() throws Exception {
            return service.call("first");
        }

        @Step(when = "isSet")
        String second() throws Exception {
            return service.call("second");
        }

        boolean isSet(boolean flag) throws Exception {
            service.call("test");
            return flag;
        }
    }

    @Test
    void aBranchThatFailsDoesNotRunTheOther() {
        service.fail("first");

        var result = flow(BranchCases_TwoKeysFlow::new, new TwoKeys(service)).run(new Flag(false));

        assertFailed(result.first(), Reason.CALL_FAILED);
        assertEnded(result.second(), Status.SKIPPED, Reason.SKIPPED);
        assertCalls("test", "first");
    }
}
