package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.conformance.suite.Differential.assertAlike;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Loops, polls and pages, with and without the short cuts. */
class ShortCutLoopTest {
    private static final List<String> ITEMS = Arrays.asList("a", "b", null, "d", "e", "f");

    @Workflow(input = Items.class)
    record Loops(Dice dice) {
        @Step
        @Loop(items = "items", tolerate = "2")
        @Retry(max = 1, budget = "3")
        String each(String item, @Index int index) throws Exception {
            return dice.callOrNull("each", item, index);
        }

        @Step
        @Loop(items = "items", tolerate = "2", until = "enough")
        @Fallback("spare")
        String searched(String item) throws Exception {
            return dice.callOrNull("search", item);
        }

        @Step
        @Loop(items = "items", tolerate = "100%")
        String folded(String item, @Previous Optional<String> before) throws Exception {
            return dice.callOrNull(item, before);
        }

        @Step
        @Loop(items = "items")
        @Retry(max = 1, whenResult = "enough")
        String tested(String item) throws Exception {
            return dice.call("test", item);
        }

        boolean enough(String value, @Index int index) throws Exception {
            return dice.oneIn(6, "enough", value, index);
        }

        String spare(Exception error, String item) throws Exception {
            return dice.call("spare", item);
        }
    }

    @Test
    void independentItems() {
        assertAlike((dice, options) -> new ShortCutLoopTest_LoopsFlow.EachNode(new Loops(dice), options).tryRun(ITEMS));
    }

    @Test
    void aLoopWithAConditionAndAFallback() {
        assertAlike(
                (dice, options) -> new ShortCutLoopTest_LoopsFlow.SearchedNode(new Loops(dice), options).tryRun(ITEMS));
    }

    @Test
    void aLoopThatTakesItsPreviousValue() {
        assertAlike(
                (dice, options) -> new ShortCutLoopTest_LoopsFlow.FoldedNode(new Loops(dice), options).tryRun(ITEMS));
    }

    @Test
    void aLoopWhoseValuesMayBeRejected() {
        assertAlike(
                (dice, options) -> new ShortCutLoopTest_LoopsFlow.TestedNode(new Loops(dice), options).tryRun(ITEMS));
    }

    record Start(String first) {}

    @Workflow(input = Start.class)
    record Repeats(Dice dice) {
        @Step
        @Until(value = "done", max = 6, onMax = OnMax.CONTINUE)
        @Retry(max = 2)
        String polled(@Index int index) throws Exception {
            return dice.callOrNull("poll", index);
        }

        @Step
        @Until(value = "done", max = 3, every = "1s")
        String paused() throws Exception {
            return dice.callOrNull("pause");
        }

        @Step
        @Until(value = "done", max = 12, collect = true)
        @Retry(max = 2)
        String pages(@Previous Optional<String> before) throws Exception {
            return dice.callOrNull("page", before);
        }

        @Step
        @While(value = "more", from = "first", max = 12, collect = true)
        @Retry(max = 2)
        String walked(@Previous String before, Attempt attempt) throws Exception {
            return dice.callOrNull("walk", before, attempt.number());
        }

        @Step
        @While(value = "pending", max = 5)
        void drained(@Index int index) throws Exception {
            dice.call("drain", index);
        }

        boolean done(String value, @Index int index) throws Exception {
            return dice.oneIn(8, "done", value, index);
        }

        boolean more(String value, @Index int index, @Previous String before) throws Exception {
            return !dice.oneIn(10, "more", value, index, before);
        }

        boolean pending() throws Exception {
            return !dice.oneIn(6, "pending");
        }
    }

    @Test
    void aPoll() {
        assertAlike(
                (dice, options) -> new ShortCutLoopTest_RepeatsFlow.PolledNode(new Repeats(dice), options).tryRun());
    }

    @Test
    void aPollThatPauses() {
        assertAlike((dice, options) -> new ShortCutLoopTest_RepeatsFlow.PausedNode(new Repeats(dice), options).run());
    }

    @Test
    void pages() {
        assertAlike((dice, options) -> new ShortCutLoopTest_RepeatsFlow.PagesNode(new Repeats(dice), options).tryRun());
    }

    @Test
    void aWhile() {
        assertAlike((dice, options) ->
                new ShortCutLoopTest_RepeatsFlow.WalkedNode(new Repeats(dice), options).tryRun("first"));
    }

    @Test
    void aWhileWithoutValues() {
        assertAlike(
                (dice, options) -> new ShortCutLoopTest_RepeatsFlow.DrainedNode(new Repeats(dice), options).tryRun());
    }

    @Nodes
    record Book() {
        @Step
        @Until(value = "last", max = 100, collect = true)
        int pages(@Index int index) {
            return index;
        }

        boolean last(int page, int length) {
            return page == length - 1;
        }
    }

    @Test
    void everyPageIsKeptWhereverTheirRoomHasToGrow() {
        for (int length = 1; length <= 100; length++) {
            assertThat(new ShortCutLoopTest_BookNodes.PagesNode(new Book()).run(length))
                    .isEqualTo(IntStream.range(0, length).boxed().toList());
        }
    }
}
