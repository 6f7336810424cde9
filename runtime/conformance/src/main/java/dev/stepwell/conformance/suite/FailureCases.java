package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a failed run says, and what no policy absorbs. */
abstract class FailureCases extends Cases {
    @Workflow(input = Items.class)
    record Guarded(Service service) {
        @Step("scores")
        @Loop(items = "items", max = 3, until = "enough")
        @Retry(max = 1, whenResult = "bad")
        @Undo("forget")
        String score(String item) throws Exception {
            return service.call(item);
        }

        boolean enough(String value) throws Exception {
            return service.call("enough " + value).isEmpty();
        }

        boolean bad(String value) {
            return value.startsWith("BAD");
        }

        void forget(String value) throws Exception {
            service.call("forget " + value);
        }

        @Step(always = true)
        void tidy() throws Exception {
            service.call("tidy");
        }
    }

    private FailureCases_GuardedFlow.Result guarded(String... items) {
        return flow(FailureCases_GuardedFlow::new, new Guarded(service)).run(Items.of(items));
    }

    @Test
    void aFailureNamesWorkflowStepIndexAttemptsAndReason() {
        service.fail("c");

        var result = guarded("a", "b", "c");

        FlowException failure = failure(result);
        assertThat(failure.workflow()).contains("Guarded");
        assertThat(failure.step()).isEqualTo("score");
        assertThat(failure.index()).hasValue(2);
        assertThat(failure.attempts()).isEqualTo(2);
        assertThat(failure.reason()).isEqualTo(Reason.ITEMS_FAILED);
        assertThat(failure.runId()).isEqualTo(result.runId());
        assertThat(failure.undoFailures()).isEmpty();
        assertThat(text(failure.getCause())).isEqualTo("IOException: c #2");
        assertThat(failure).hasMessageThat().containsMatch("Guarded.*score.*2");
    }

    @Test
    void aFailureOutsideALoopHasNoIndex() {
        service.fail("tidy");

        assertThat(failure(guarded()).index()).isEmpty();
    }

    @Test
    void messagesHoldNoItemOrValue() {
        service.raise("secret", new IOException(), new IOException());

        for (var result : List.of(guarded("secret"), guarded("bad secret"), guarded("secret", "b", "c", "d"))) {
            for (Throwable error = failure(result); error != null; error = error.getCause()) {
                assertThat(error.toString()).ignoringCase().doesNotContain("secret");
            }
        }
    }

    @Test
    void aConditionThatThrowsHaltsTheLoopUnretried() {
        service.fail("enough B");

        var result = guarded("a", "b", "c");

        assertFailed(result.scores(), Reason.HELPER_FAILED);
        assertThat(text(failure(result).getCause())).isEqualTo("IOException: enough B #1");
        assertThat(service.count("b")).isEqualTo(1);
        assertThat(service.count("c")).isEqualTo(0);
    }

    @Test
    void aCallWhoseConditionThrewIsStillUndone() {
        service.fail("enough A");

        guarded("a");

        assertCalls("a", "enough A", "forget A", "tidy");
    }

    @Test
    void anErrorLeavesAsItIsWithNoRetryUndoOrAlwaysStep() {
        needs(Ability.ERRORS);
        Error error = new LinkageError("broken");
        service.on("b", number -> {
            throw error;
        });

        assertThat(assertThrows(LinkageError.class, () -> guarded("a", "b", "c")))
                .isSameInstanceAs(error);
        assertCalls("a", "enough A", "b");
    }
}
