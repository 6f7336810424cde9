package dev.stepwell.conformance.suite;

import static dev.stepwell.conformance.suite.Differential.assertAlike;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.RunOptions;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Undos and subflows, with and without the short cuts. */
class ShortCutUndoTest {
    private static final Items ITEMS = Items.count(6);

    @Workflow(input = Items.class)
    record Holds(Dice dice) {
        @Step
        @Loop(items = "items", tolerate = "100%")
        @Fallback("spare")
        @Undo("release")
        String held(String item) throws Exception {
            return dice.callOrNull("hold", item);
        }

        @Step(optional = true)
        @Loop(items = "items")
        @Retry(max = 1)
        @Undo("refund")
        String charged(String item) throws Exception {
            return dice.call("charge", item);
        }

        @Step
        @Loop(items = "items", tolerate = "100%")
        @Undo("forget")
        String chained(String item, @Previous Optional<String> before) throws Exception {
            return dice.call(item, before);
        }

        @Step
        @Loop(items = "items", tolerate = "100%")
        @Undo("slowly")
        String timed(String item) throws Exception {
            return dice.call("time", item);
        }

        @Step
        @Loop(items = "items", tolerate = "100%")
        @Undo("inTime")
        String bounded(String item) throws Exception {
            return dice.call("bound", item);
        }

        @Retry(max = 3, within = "3s", retryAfter = "hint")
        void inTime(String value, Attempt attempt) throws Exception {
            dice.call("inTime", value, attempt);
        }

        Optional<Duration> hint(Exception error) {
            return Optional.of(Duration.ofSeconds(2));
        }

        @Step
        void paid() throws Exception {
            dice.refuse();
        }

        String spare(Exception error) throws Exception {
            return dice.call("spare");
        }

        @Retry(max = 1, when = "passing")
        void release(String value, String item, @Index int index, Attempt attempt) throws Exception {
            dice.call("release", value, item, index, attempt);
        }

        boolean passing(Exception error, String item, @Index int index) throws Exception {
            return !dice.oneIn(4, "passing", item, index);
        }

        void refund(Optional<String> value, String item) throws Exception {
            dice.call("refund", value, item);
        }

        void forget(String value, @Previous Optional<String> before) throws Exception {
            dice.call("forget", value, before);
        }

        @Timeout("1m")
        void slowly(String value, Attempt attempt) throws Exception {
            dice.call("slowly", value, attempt);
        }
    }

    @Test
    void undosOfLoops() {
        assertAlike((dice, options) -> new ShortCutUndoTest_HoldsFlow(new Holds(dice), options).tryRun("id", ITEMS));
    }

    record Name(String name) {}

    /** Only some of its runs leave anything behind. */
    @Workflow(input = Name.class, output = "checked")
    record Child(Dice dice) {
        @Step(when = "rarely")
        @Undo("cancel")
        String booked(String name) throws Exception {
            return dice.call("book", name);
        }

        @Step(optional = true)
        String tried(String name) throws Exception {
            return dice.call("try", name);
        }

        @Step
        @Retry(max = 1)
        String checked(String name, Attempt attempt) throws Exception {
            return dice.callOrNull("check", name, attempt);
        }

        @Step(always = true)
        void tidied(String name, Attempt attempt) throws Exception {
            dice.call("tidy", name, attempt);
        }

        boolean rarely(String name) throws Exception {
            return dice.oneIn(4, "rarely", name);
        }

        void cancel(String value, Attempt attempt) throws Exception {
            dice.call("cancel", value, attempt);
        }
    }

    @Workflow(input = Items.class)
    record Parent(Dice dice) {
        @Step
        @Loop(items = "items", max = 6, tolerate = "100%")
        @Subflow(Child.class)
        @Undo("drop")
        Name children(String item) throws Exception {
            return new Name(dice.call("enter", item));
        }

        @Step
        void paid() throws Exception {
            dice.refuse();
        }

        void drop(String value, String item, Attempt attempt) throws Exception {
            dice.call("drop", value, item, attempt);
        }
    }

    private static ShortCutUndoTest_ParentFlow parent(Dice dice, RunOptions options) {
        return new ShortCutUndoTest_ParentFlow(
                new Parent(dice), new ShortCutUndoTest_ChildFlow(new Child(dice)), options);
    }

    @Test
    void childrenThatFailOrLeaveUndos() {
        assertAlike((dice, options) -> parent(dice, options).tryRun("id", ITEMS));
    }

    @Workflow(input = Items.class)
    record Grandparent(Dice dice) {
        @Step
        @Loop(items = "items", max = 3, tolerate = "1")
        @Subflow(Parent.class)
        Items families(String item) {
            return Items.of(item + "a", item + "b", item + "c");
        }

        @Step
        void paid() throws Exception {
            dice.call("pay for all");
        }
    }

    @Test
    void loopsOfChildrenInLoopsOfChildren() {
        assertAlike((dice, options) -> new ShortCutUndoTest_GrandparentFlow(
                        new Grandparent(dice), parent(dice, RunOptions.defaults()), options)
                .tryRun("id", Items.count(3)));
    }

    @Workflow(input = Name.class, output = "lines")
    record Reader(Dice dice) {
        @Step
        Stream<String> opened(String name) {
            return Stream.of(name + "1", name + "2").onClose(() -> dice.note("close " + name));
        }

        @Step(when = "wanted")
        @Loop(items = "opened", max = 2)
        String lines(String line, Attempt attempt) throws Exception {
            return dice.call("read", line, attempt);
        }

        boolean wanted() throws Exception {
            return dice.oneIn(2, "wanted");
        }
    }

    @Workflow(input = Items.class)
    record Library(Dice dice) {
        @Step
        @Loop(items = "items", max = 6, tolerate = "100%")
        @Retry(max = 1)
        @Subflow(Reader.class)
        Name read(String item) throws Exception {
            return new Name(dice.call("enter", item));
        }
    }

    @Test
    void childrenThatHoldStreamsAndAreRetried() {
        assertAlike((dice, options) -> new ShortCutUndoTest_LibraryFlow(
                        new Library(dice), new ShortCutUndoTest_ReaderFlow(new Reader(dice)), options)
                .tryRun("id", ITEMS));
    }

    @Workflow(input = Name.class)
    record Leaf(Dice dice) {
        @Step
        String fetched(String name, Attempt attempt) throws Exception {
            return dice.callOrNull("fetch", name, attempt);
        }
    }

    @Workflow(input = Items.class)
    record Bodies(Dice dice) {
        @Step(optional = true)
        @Loop(items = "items", max = 6)
        @Retry(max = 1)
        @Fallback("spare")
        @Subflow(Leaf.class)
        Name each(String item) throws Exception {
            return new Name(dice.call("enter", item));
        }

        @Step(optional = true)
        @Loop(items = "items", max = 6, until = "enough")
        @Retry(max = 1, whenResult = "enough")
        @Subflow(Leaf.class)
        Name searched(String item) {
            return new Name(item);
        }

        @Step
        @Until(value = "enough", max = 5, collect = true)
        @Retry(max = 1)
        @Subflow(Leaf.class)
        Name pages(@Previous Optional<String> before) {
            return new Name(before.orElse("none"));
        }

        boolean enough(String value) throws Exception {
            return dice.oneIn(5, "enough", value);
        }

        String spare(Exception error) throws Exception {
            return dice.call("spare", error);
        }
    }

    @Test
    void aChildAsTheBodyOfEachKindOfLoop() {
        assertAlike((dice, options) -> new ShortCutUndoTest_BodiesFlow(
                        new Bodies(dice), new ShortCutUndoTest_LeafFlow(new Leaf(dice)), options)
                .tryRun("id", ITEMS));
    }

    @Workflow(input = Name.class, deadline = "1m")
    record Hurried(Dice dice) {
        @Step
        @Retry(max = 3, backoff = @Backoff(initial = "40s"))
        String fetched(String name, Attempt attempt) throws Exception {
            return dice.call("fetch", name, attempt);
        }
    }

    @Workflow(input = Items.class)
    record Rush() {
        @Step
        @Loop(items = "items", max = 6)
        @Subflow(Hurried.class)
        Name each(String item) {
            return new Name(item);
        }
    }

    @Test
    void childrenWithDeadlinesOfTheirOwn() {
        assertAlike((dice, options) -> new ShortCutUndoTest_RushFlow(
                        new Rush(), new ShortCutUndoTest_HurriedFlow(new Hurried(dice)), options)
                .tryRun("id", ITEMS));
    }
}
