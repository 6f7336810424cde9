package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RepeatResult;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code @While}. */
abstract class WhileCases extends Cases {
    record Start(int start) {}

    @Workflow(input = Start.class)
    record Countdown() {
        @Step
        @While(value = "positive", from = "start", max = 4, every = "3s")
        int left(@Previous int previous) {
            return previous - 1;
        }

        boolean positive(int value) {
            return value > 0;
        }
    }

    private RepeatResult<Integer> countDown(int start) {
        return flow(WhileCases_CountdownFlow::new, new Countdown())
                .run(new Start(start))
                .left();
    }

    @Test
    void aConditionThatIsFalseAtOnceYieldsFrom() {
        var left = countDown(-7);

        assertSucceeded(left, Reason.CONDITION_MET);
        assertThat(left.value()).isEqualTo(-7);
        assertThat(left.iterations()).isEqualTo(0);
        assertThat(left.attempts()).isEqualTo(0);
        assertThat(left.exitedNormally()).isTrue();
        assertWaitsInSeconds();
    }

    @Test
    void falseAfterTheLastAllowedCallIsANormalExit() {
        var left = countDown(4);

        assertThat(left.exitedNormally()).isTrue();
        assertThat(left.value()).isEqualTo(0);
        assertThat(left.iterations()).isEqualTo(4);
        assertWaitsInSeconds(3, 3, 3);
    }

    @Test
    void stillTrueAfterTheLastAllowedCallFails() {
        var left = countDown(5);

        assertFailed(left, Reason.MAX_ITERATIONS);
        assertThat(left.value()).isEqualTo(1);
        assertThat(left.exitedNormally()).isFalse();
    }

    @Workflow(input = Start.class)
    record Collecting() {
        @Step
        @While(value = "small", from = "start", collect = true)
        int all(@Previous int previous) {
            return 2 * previous;
        }

        boolean small(int value) {
            return value < 20;
        }

        @Step
        String shown(List<Integer> all) {
            return all.toString();
        }
    }

    @Test
    void collectKeepsFromFirst() {
        var flow = flow(WhileCases_CollectingFlow::new, new Collecting());

        assertThat(flow.run(new Start(1)).shown().value()).isEqualTo("[1, 2, 4, 8, 16, 32]");
        assertThat(flow.run(new Start(99)).shown().value()).isEqualTo("[99]");
    }

    record Draining(Service service) {
        @Step
        @While("more")
        void drained(@Index int index) throws Exception {
            service.call("take " + index);
        }

        boolean more(@Index int index) throws Exception {
            service.call("more " + index);
            return index < 4;
        }
    }

    @Test
    void aVoidStepNeedsNoFromAndItsConditionSeesTheComingIndex() {
        var result = flow(WhileCases_DrainingFlow::new, new Draining(service)).run();

        assertThat(result.drained().iterations()).isEqualTo(4);
        assertCalls("more 0", "take 0", "more 1", "take 1", "more 2", "take 2", "more 3", "take 3", "more 4");
    }

    @Test
    void aFirstConditionThatThrowsFailsTheStepBeforeAnyCall() {
        service.fail("more 0");

        var result = flow(WhileCases_DrainingFlow::new, new Draining(service)).run();

        assertFailed(result.drained(), Reason.HELPER_FAILED);
        assertCalls("more 0");
    }
}
