package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** {@code @Subflow}. */
abstract class SubflowCases extends Cases {
    record Word(String word) {}

    @Workflow(input = Word.class, output = "loud")
    record Child(Service service) {
        @Step
        String loud(String word) throws Exception {
            return service.call(word);
        }

        @Step
        void saved(String word) throws Exception {
            service.call("save " + word);
        }
    }

    private SubflowCases_ChildFlow child() {
        return new SubflowCases_ChildFlow(new Child(service));
    }

    @Retry
    record Once() {
        @Step
        @Subflow(Child.class)
        Word answer() {
            return new Word("a");
        }

        @Step
        String echoed(String answer) {
            return answer + answer;
        }
    }

    @Test
    void theStepsValueIsTheChildsOutput() {
        var result = flow(built -> new SubflowCases_OnceFlow(new Once(), child(), built))
                .run();

        assertThat(result.echoed().value()).isEqualTo("AA");
        assertCalls("a", "save a");
    }

    @Test
    void aChildsFailureIsTheStepsErrorAndTheClassDefaultDoesNotRetryIt() {
        service.fail("save a");

        var result = flow(built -> new SubflowCases_OnceFlow(new Once(), child(), built))
                .run();

        assertFailed(result.answer(), Reason.CALL_FAILED);
        assertThat(failure(result).step()).isEqualTo("answer");
        assertThat(type(failure(result).getCause())).isEqualTo("FlowException");
        assertThat(failure(result).getCause()).hasMessageThat().containsMatch("Child.*saved");
        assertThat(text(rootCause(failure(result)))).isEqualTo("IOException: save a #1");
        assertCalls("a", "save a");
    }

    @Workflow(input = Items.class)
    record Body(Service service) {
        @Step
        @Loop(items = "items", until = "isLast")
        @Retry(max = 1, on = IOException.class, whenResult = "isBad", backoff = @Backoff(jitter = Jitter.NONE))
        @Subflow(Child.class)
        Word answers(String item) throws Exception {
            service.call("build " + item);
            return new Word(item);
        }

        boolean isLast(String output) {
            return output.equals("LAST");
        }

        boolean isBad(String output) {
            return output.equals("BAD");
        }
    }

    private LoopResult<String, String> body(String... items) {
        return flow(built -> new SubflowCases_BodyFlow(new Body(service), child(), built))
                .run(Items.of(items))
                .answers();
    }

    @Test
    void aLoopRunsTheChildPerItemAndItsConditionSeesTheOutput() {
        assertThat(body("a", "b", "c", "last", "e").values())
                .containsExactly("A", "B", "C", "LAST")
                .inOrder();
    }

    @Test
    void aRetryRepeatsTheMethodAndTheWholeChild() {
        service.failFirst(1, "save a");

        var answers = body("a");

        assertThat(answers.attempts()).isEqualTo(2);
        assertCalls("build a", "a", "save a", "build a", "a", "save a");
        assertWaitsInSeconds(1);
    }

    @Test
    void aMethodThatFailsIsRetriedWithoutRunningTheChild() {
        service.failFirst(1, "build a");

        assertThat(body("a").values()).containsExactly("A");
        assertCalls("build a", "build a", "a", "save a");
    }

    @Test
    void onIsMatchedAgainstTheExceptionInsideTheChild() {
        service.raise("a", new IllegalStateException());

        assertThat(body("a").errors().get(0).reason()).isEqualTo(Reason.NOT_RETRYABLE);
    }

    @Test
    void whenResultSeesTheChildsOutput() {
        assertThat(body("bad").errors().get(0).reason()).isEqualTo(Reason.RETRIES_EXHAUSTED);
        assertThat(service.count("bad")).isEqualTo(2);
    }

    @Workflow(input = Word.class)
    record Growing() {
        @Step
        @While(value = "brief", from = "word", collect = true)
        @Subflow(Child.class)
        Word grown(@Previous String previous) {
            return new Word(previous + "x");
        }

        boolean brief(String output) {
            return output.length() < 5;
        }

        @Step
        @Until("twice")
        @Subflow(Child.class)
        Word polled(@Previous Optional<String> previous) {
            return new Word(previous.orElse("") + "y");
        }

        boolean twice(String output) {
            return output.equals("YY");
        }
    }

    @Test
    void whileAndUntilFeedTheChildsOutputBack() {
        var result = flow(built -> new SubflowCases_GrowingFlow(new Growing(), child(), built))
                .run(new Word("a"));

        assertThat(result.grown().values())
                .containsExactly("a", "AX", "AXX", "AXXX", "AXXXX")
                .inOrder();
        assertThat(result.polled().iterations()).isEqualTo(2);
    }

    @Workflow(input = Items.class)
    record Row(Service service) {
        @Step
        @Loop(items = "items", max = 5)
        @Retry(max = 1, backoff = @Backoff(initial = "9s", jitter = Jitter.NONE))
        String cells(String item, @Index int column) throws Exception {
            return service.call(item) + column;
        }
    }

    @Workflow(input = Items.class)
    record Table() {
        @Step
        @Loop(items = "items", max = 5)
        @Subflow(Row.class)
        Items rows(String line) {
            return Items.of(line.split(" ", -1));
        }
    }

    @Test
    void loopsNestAndTheChildRunsWithTheOutermostOptions() {
        service.failFirst(1, "d");
        VirtualClock unused = new VirtualClock();
        var row = new SubflowCases_RowFlow(
                new Row(service), RunOptions.builder().clock(unused).build());

        var result = flow(built -> new SubflowCases_TableFlow(new Table(), row, built))
                .run(Items.of("a b c d", "e"));

        assertThat(result.rows().values())
                .containsExactly(List.of("A0", "B1", "C2", "D3"), List.of("E0"))
                .inOrder();
        assertWaitsInSeconds(9);
        assertThat(unused.waits()).isEmpty();
    }
}
