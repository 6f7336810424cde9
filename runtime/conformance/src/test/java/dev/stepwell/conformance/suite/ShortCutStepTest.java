package dev.stepwell.conformance.suite;

import static dev.stepwell.conformance.suite.Differential.assertAlike;
import static dev.stepwell.conformance.suite.Differential.assertAlikeOnTheRealClock;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Steps without a loop, with and without the short cuts. */
class ShortCutStepTest {
    @Workflow
    record Conditions(Dice dice) {
        @Step(when = "wanted")
        String plain() throws Exception {
            return dice.callOrNull("plain");
        }

        @Step(unless = "wanted", optional = true)
        @Retry(max = 2, when = "passing", backoff = @Backoff(initial = "1ms"))
        @Fallback("spare")
        String retried() throws Exception {
            return dice.call("retried");
        }

        @Step(value = "either", when = "chosen")
        String left() throws Exception {
            return dice.call("left");
        }

        @Step(value = "either", unless = "chosen")
        @Retry(max = 1, backoff = @Backoff(initial = "1ms"))
        String right() throws Exception {
            return dice.call("right");
        }

        @Step(when = "wanted", optional = true)
        @Timeout("1h")
        String guarded(String either) throws Exception {
            return dice.call("guarded", either);
        }

        @Step(when = "wanted", always = true)
        void tidied() throws Exception {
            dice.call("tidy");
        }

        boolean wanted() throws Exception {
            return dice.oneIn(2, "wanted");
        }

        boolean chosen() throws Exception {
            return dice.oneIn(2, "chosen");
        }

        boolean passing(Exception error) throws Exception {
            return !dice.oneIn(4, "passing", error);
        }

        String spare(Exception error) throws Exception {
            return dice.call("spare", error);
        }
    }

    @Test
    void conditionsThatSkipThrowOrAreInterrupted() {
        assertAlikeOnTheRealClock(
                (dice, options) -> new ShortCutStepTest_ConditionsFlow(new Conditions(dice), options).tryRun());
    }

    @Test
    void aConditionOfANodeAlone() {
        assertAlike((dice, options) ->
                new ShortCutStepTest_ConditionsFlow.PlainNode(new Conditions(dice), options).tryRun());
        assertAlike((dice, options) ->
                new ShortCutStepTest_ConditionsFlow.RetriedNode(new Conditions(dice), options).run());
        assertAlike(
                (dice, options) -> new ShortCutStepTest_ConditionsFlow.RightNode(new Conditions(dice), options).run());
    }

    @Workflow
    record Pairs(Dice dice) {
        @Step(value = "bare", unless = "chosen")
        @Retry(max = 2)
        String left() throws Exception {
            return dice.callOrNull("left");
        }

        @Step(value = "bare", when = "chosen")
        @Retry(max = 2)
        String right() throws Exception {
            return dice.callOrNull("right");
        }

        @Step(value = "guarded", when = "chosen")
        @Retry(max = 2)
        String unguarded(String bare) throws Exception {
            return dice.callOrNull("unguarded", bare);
        }

        @Step(value = "guarded", unless = "chosen")
        @RateLimit("1/m")
        String limited(String bare) throws Exception {
            return dice.callOrNull("limited", bare);
        }

        @Step(value = "guardedFirst", when = "chosen")
        @RateLimit("1/h")
        String rare() throws Exception {
            return dice.callOrNull("rare");
        }

        @Step(value = "guardedFirst", unless = "chosen")
        String common() throws Exception {
            return dice.callOrNull("common");
        }

        boolean chosen() throws Exception {
            return dice.oneIn(2, "chosen");
        }
    }

    @Workflow(input = Items.class)
    record ManyPairs(Dice dice) {
        @Step
        @Loop(items = "items", max = 6, tolerate = "100%")
        @Subflow(Pairs.class)
        void each(String item) throws Exception {
            dice.call("enter", item);
        }
    }

    @Test
    void pairsThatGiveOneKey() {
        assertAlike((dice, options) -> new ShortCutStepTest_PairsFlow(new Pairs(dice), options).tryRun("id"));
        assertAlike((dice, options) -> new ShortCutStepTest_ManyPairsFlow(
                        new ManyPairs(dice), new ShortCutStepTest_PairsFlow(new Pairs(dice)), options)
                .tryRun("id", Items.count(6)));
    }

    @Workflow
    record Calls(Dice dice) {
        @Step
        @Retry(max = 2)
        String bare() throws Exception {
            return dice.callOrNull("bare");
        }

        @Step
        @Retry(max = 2)
        @RateLimit("1/m")
        @CircuitBreaker(failures = 2)
        @Fallback("spare")
        String guarded() throws Exception {
            return dice.call("guarded");
        }

        @Step(optional = true)
        @Retry(max = 2, when = "passing")
        String askedWithAnAttempt() throws Exception {
            return dice.call("asked");
        }

        @Step
        @Retry(max = 2, whenResult = "bad")
        @Undo("undo")
        String tested(Attempt attempt) throws Exception {
            return dice.call("tested", attempt);
        }

        @Step
        CompletionStage<String> async() throws Exception {
            return CompletableFuture.completedFuture(dice.call("async"));
        }

        String spare(Exception error) throws Exception {
            return dice.call("spare", error);
        }

        boolean passing(Exception error, Attempt attempt) throws Exception {
            return !dice.oneIn(4, "passing", attempt);
        }

        boolean bad(String value) throws Exception {
            return dice.oneIn(4, "bad", value);
        }

        void undo(String value) throws Exception {
            dice.call("undo", value);
        }
    }

    @Test
    void callsWithEachPolicy() {
        assertAlike((dice, options) -> new ShortCutStepTest_CallsFlow(new Calls(dice), options).tryRun("id"));
    }

    @Test
    void aNodeAlone() {
        assertAlike((dice, options) -> new ShortCutStepTest_CallsFlow.BareNode(new Calls(dice), options).run());
        assertAlike((dice, options) -> new ShortCutStepTest_CallsFlow.GuardedNode(new Calls(dice), options).run());
    }

    @Nodes
    record Client(Dice dice) {
        @Step
        @Retry(max = 2, backoff = @Backoff(initial = "1ms"))
        String bare() throws Exception {
            return dice.callOrNull("bare");
        }

        @Step
        @Retry(max = 2, backoff = @Backoff(initial = "1ms"))
        @Timeout("1h")
        @CircuitBreaker(failures = 2, coolDown = "1h")
        String guarded() throws Exception {
            return dice.call("guarded");
        }
    }

    @Test
    void aNodeOutsideAnyRun() {
        assertAlikeOnTheRealClock(
                (dice, options) -> thrice(new ShortCutStepTest_ClientNodes.BareNode(new Client(dice), options)::run));
        assertAlikeOnTheRealClock((dice, options) ->
                thrice(new ShortCutStepTest_ClientNodes.GuardedNode(new Client(dice), options)::run));
    }

    /** Goes on after a failure, so that a node also meets an interrupt that is already there. */
    private static List<Object> thrice(Supplier<String> node) {
        List<Object> ends = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            try {
                ends.add(node.get());
            } catch (FlowException e) {
                ends.add(e);
            }
        }
        return ends;
    }
}
