package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

/** Values that a flow's own body would trip over. None may cost a run its undos. */
class BadInputTest extends LocalCases {
    record Order(String id, List<String> lines) {
        @Override
        public List<String> lines() {
            return List.copyOf(lines);
        }
    }

    @Workflow(input = Order.class)
    record Shop(Service service) {
        @Step
        @Undo("refund")
        String paid(String id) throws Exception {
            return service.call("pay " + id);
        }

        @Step
        int packed(List<String> lines) {
            return lines.size();
        }

        void refund(String paid, String id) throws Exception {
            service.call("refund " + id);
        }
    }

    private BadInputTest_ShopFlow shop(RunOptions built) {
        return new BadInputTest_ShopFlow(new Shop(service), built);
    }

    @Test
    void anAccessorThatThrowsFailsTheRunAndUndoesIt() {
        Events events = new Events();
        for (RunOptions built :
                List.of(RunOptions.defaults(), options.listener(events).build())) {
            FlowException failure =
                    assertThrows(FlowException.class, () -> shop(built).tryRun(new Order("a", null)));

            assertThat(failure.reason()).isEqualTo(Reason.BAD_KEY);
            assertThat(failure).hasMessageThat().startsWith("Shop.input failed");
            assertThat(failure).hasCauseThat().isInstanceOf(NullPointerException.class);
        }
        assertCalls("pay a", "refund a", "pay a", "refund a");
        assertThat(events.of("RunEnded")).containsExactly("RunEnded Shop FAILED BAD_KEY");
    }

    @Workflow(input = Items.class)
    record Shops() {
        @Step
        @Loop(items = "items", max = 5, tolerate = "100%")
        @Subflow(Shop.class)
        Order each(String item) {
            return item.equals("none") ? null : new Order(item, item.equals("bad") ? null : List.of());
        }
    }

    @Test
    void aChildsBadOrMissingInputFailsOnlyItsItem() {
        for (RunOptions built :
                List.of(RunOptions.defaults(), options.listener(new Events()).build())) {
            var each = new BadInputTest_ShopsFlow(new Shops(), shop(RunOptions.defaults()), built)
                    .tryRun(Items.of("a", "bad", "none", "b"))
                    .each();

            assertThat(each.values()).containsExactly(0, 0);
            assertThat(each.errors().get(0).error().orElseThrow())
                    .hasMessageThat()
                    .startsWith("Shop.input failed");
            assertThat(each.errors().get(1).error().orElseThrow())
                    .hasMessageThat()
                    .isEqualTo("'each' returned null instead of its subflow's input");
        }
        assertThat(service.calls().subList(0, 4))
                .containsExactly("pay a", "pay bad", "refund bad", "pay b")
                .inOrder();
    }

    @Workflow(input = Order.class)
    record Group(Service service) {
        @Step(parallel = "both")
        @Undo("refund")
        String paid() throws Exception {
            return service.call("pay");
        }

        @Step(parallel = "both")
        int packed(List<String> lines) {
            return lines.size();
        }

        void refund(String paid) throws Exception {
            service.call("refund");
        }
    }

    @Test
    void inAParallelGroupTheOtherStepsAreUndone() {
        var result = new BadInputTest_GroupFlow(new Group(service)).tryRun(new Order("a", null));

        assertThat(failure(result).reason()).isEqualTo(Reason.BAD_KEY);
        assertCalls("pay", "refund");
    }

    @Test
    void whatAnExecutorThrowsIsNotBlamedOnTheInput() {
        IllegalStateException broken = new IllegalStateException();
        RunOptions built = RunOptions.builder()
                .executor(task -> {
                    throw broken;
                })
                .build();

        assertThat(assertThrows(
                        IllegalStateException.class,
                        () -> new BadInputTest_GroupFlow(new Group(service), built).tryRun(new Order("a", List.of()))))
                .isSameInstanceAs(broken);
    }

    record Untyped(Service service) {
        @Step
        @SuppressWarnings("unchecked") // As a client does that parses JSON into whatever is asked of it.
        CompletionStage<Long> count() {
            return (CompletionStage<Long>) (CompletionStage<?>) CompletableFuture.completedFuture(1);
        }

        @Step(always = true)
        void tidied() throws Exception {
            service.call("tidy");
        }
    }

    @Test
    void aStageWithAValueOfTheWrongTypeFailsItsStep() {
        var result = new BadInputTest_UntypedFlow(new Untyped(service)).tryRun();

        assertFailed(result.count(), Reason.CALL_FAILED);
        assertThat(result.count().error().orElseThrow()).isInstanceOf(ClassCastException.class);
        assertCalls("tidy");
    }
}
