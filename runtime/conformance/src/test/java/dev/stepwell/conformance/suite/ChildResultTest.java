package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.suite.PlainKeyCases.Name;
import dev.stepwell.conformance.suite.PlainKeyCases.Three;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import org.junit.jupiter.api.Test;

/** The result of a child run that failed, which only a run in process can hand over. */
class ChildResultTest extends LocalCases {

    @Workflow(input = Items.class)
    record Each() {
        @Step
        @Loop(items = "items", max = 10, tolerate = "100%")
        @Subflow(Three.class)
        Name children(String item) {
            return new Name(item);
        }
    }

    @Test
    void aChildsResultHoldsNothingOfTheChildBeforeIt() {
        service.failFirst(1, "a1");
        service.fail("c3");
        var flow = new ChildResultTest_EachFlow(
                new Each(), new PlainKeyCases_ThreeFlow(new Three(service)), options.build());

        var children = flow.tryRun(Items.of("b-", "a", "c", "d")).children();

        assertThat(children.values())
                .containsExactly("null null", "A1 AL", "D1 DR")
                .inOrder();
        var failed = ((FlowException) children.errors().get(0).error().orElseThrow())
                .result(PlainKeyCases_ThreeFlow.Result.class)
                .orElseThrow();
        assertThat(failed.first().attempts()).isEqualTo(1);
        assertThat(failed.second().value()).isEqualTo("CR");
        assertFailed(failed.third(), Reason.RETRIES_EXHAUSTED);
    }
}
