package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code @Loop(tolerate)}. */
abstract class ToleranceCases extends Cases {
    @Workflow(input = Items.class)
    record FailFast(Service service) {
        @Step
        @Loop(items = "items", tolerate = "0")
        String done(String item) throws Exception {
            return service.call(item);
        }

        @Step
        int size(List<String> done) {
            return done.size();
        }
    }

    @Test
    void zeroHaltsAtTheFirstFailure() {
        service.fail("b");

        var result =
                flow(ToleranceCases_FailFastFlow::new, new FailFast(service)).run(Items.of("a", "b", "c"));

        assertFailed(result.done(), Reason.TOLERANCE_EXCEEDED);
        assertThat(result.done().values()).containsExactly("A");
        assertThat(result.done().iterations()).isEqualTo(2);
        assertThat(indexes(result.done().results())).containsExactly(0, 1).inOrder();
        assertThat(failure(result).index()).hasValue(1);
        assertCalls("a", "b");
    }

    @Workflow(input = Items.class)
    record Two(Service service) {
        @Step
        @Loop(items = "items", tolerate = "2")
        String done(String item) throws Exception {
            return service.call(item);
        }

        @Step
        @Loop(items = "done")
        String again(String success, @Index int index) {
            return success + index;
        }

        @Step
        String report(LoopResult<String, String> done) {
            return done.reason() + " " + done.values() + " "
                    + done.errors().stream()
                            .map(failed -> failed.item() + "/"
                                    + failed.error().orElseThrow().getMessage())
                            .toList();
        }
    }

    @Test
    void asManyFailuresAsToleratedAreASuccess() {
        service.fail("b", "e");

        var result = flow(ToleranceCases_TwoFlow::new, new Two(service)).run(Items.of("a", "b", "c", "d", "e"));

        assertEnded(result.done(), Status.SUCCEEDED, Reason.FAILURES_TOLERATED);
        assertThat(result.report().value()).isEqualTo("FAILURES_TOLERATED [A, C, D] [b/b #1, e/e #1]");
    }

    @Test
    void aLoopOverATolerantLoopWalksItsSuccesses() {
        service.fail("a");

        var result = flow(ToleranceCases_TwoFlow::new, new Two(service)).run(Items.of("a", "b", "c"));

        assertThat(result.again().values()).containsExactly("B0", "C1").inOrder();
    }

    @Test
    void oneMoreFailureHaltsTheLoop() {
        service.fail("i1", "i3", "i6");

        var result = flow(ToleranceCases_TwoFlow::new, new Two(service)).run(Items.count(9));

        assertFailed(result.done(), Reason.TOLERANCE_EXCEEDED);
        assertThat(result.done().iterations()).isEqualTo(7);
        assertThat(result.done().values())
                .containsExactly("I0", "I2", "I4", "I5")
                .inOrder();
        assertThat(service.calls()).hasSize(7);
        assertNotRun(result.again());
    }

    @Test
    void aTolerantLoopWithoutFailuresSimplyCompletes() {
        var result = flow(ToleranceCases_TwoFlow::new, new Two(service)).run(Items.of("a"));

        assertSucceeded(result.done(), Reason.COMPLETED);
    }

    @Workflow(input = Items.class)
    record Half(Service service) {
        @Step
        @Loop(items = "items", tolerate = "50%")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void aPercentageIsOfTheActualItemsRoundedDown() {
        var flow = flow(ToleranceCases_HalfFlow::new, new Half(service));
        service.fail("x");

        assertThat(flow.run(Items.of("x", "x", "a", "b", "c")).succeeded()).isTrue();
        assertFailed(flow.run(Items.of("x", "x", "x", "b", "c")).done(), Reason.TOLERANCE_EXCEEDED);
    }

    @Workflow(input = Items.class)
    record All(Service service) {
        @Step
        @Loop(items = "items", tolerate = "100%")
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void aHundredPercentAcceptsEveryFailure() {
        service.fail("a", "b");

        var result = flow(ToleranceCases_AllFlow::new, new All(service)).run(Items.of("a", "b"));

        assertThat(result.succeeded()).isTrue();
        assertThat(result.done().values()).isEmpty();
        assertThat(result.done().errors()).hasSize(2);
    }
}
