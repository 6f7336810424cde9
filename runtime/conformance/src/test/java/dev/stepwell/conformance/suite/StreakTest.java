package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Items that succeed one after another are undone like any others. */
class StreakTest extends LocalCases {
    @Workflow(input = Items.class)
    record Holds(Service service) {
        @Step
        @Loop(items = "items", tolerate = "1")
        @Undo("release")
        String held(String item) throws Exception {
            return service.call(item);
        }

        @Retry(max = 1, backoff = @Backoff(jitter = Jitter.NONE))
        void release(String value, @Index int index, Attempt attempt) throws Exception {
            service.call(value + index + "#" + attempt.number());
        }

        @Step
        void paid() throws Exception {
            service.call("pay");
        }
    }

    private FlowException refused() {
        service.fail("pay");
        return failure(new StreakTest_HoldsFlow(new Holds(service), options.build())
                .tryRun(Items.of("a", "b", "c", "d", "e")));
    }

    private void assertUndos(String... names) {
        List<String> calls = service.calls();
        assertThat(calls.subList(calls.indexOf("pay") + 1, calls.size()))
                .containsExactlyElementsIn(names)
                .inOrder();
    }

    @Test
    void aFailedItemInBetweenIsLeftOut() {
        service.fail("c");

        assertThat(refused().undoFailures()).isEmpty();
        assertUndos("E4#1", "D3#1", "B1#1", "A0#1");
    }

    @Test
    void anUndoInTheMiddleIsRetriedAndTheNextIsAFirstAttemptAgain() {
        service.fail("C2#1");

        assertThat(refused().undoFailures()).isEmpty();
        assertUndos("E4#1", "D3#1", "C2#1", "C2#2", "B1#1", "A0#1");
        assertWaitsInSeconds(1);
    }

    @Test
    void undosThatFailAreReportedWithTheirIndexesAndStopNoOther() {
        service.fail("C2#1", "C2#2", "A0#1", "A0#2");

        assertThat(refused().undoFailures().stream().map(undo -> undo.index().getAsInt()))
                .containsExactly(2, 0)
                .inOrder();
        assertUndos("E4#1", "D3#1", "C2#1", "C2#2", "B1#1", "A0#1", "A0#2");
    }

    @Test
    void anInterruptInTheMiddleReachesNoLaterUndo() {
        service.raise("C2#1", new InterruptedException());
        service.on("B1#1", number -> Thread.sleep(1));

        FlowException failure = refused();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure.undoFailures().stream().map(FlowException::reason)).containsExactly(Reason.CANCELLED);
        assertThat(service.interrupted()).containsExactly("C2#1");
        assertUndos("E4#1", "D3#1", "C2#1", "B1#1", "A0#1");
    }

    @Workflow(input = Items.class)
    record Beside(Service service) {
        @Step(parallel = "both")
        @Loop(items = "items")
        @Undo("release")
        String held(String item) throws Exception {
            return service.call(item);
        }

        @Step(parallel = "both")
        @Undo("release")
        String booked() throws Exception {
            return service.call("room");
        }

        void release(String value) throws Exception {
            service.call(value);
        }

        @Step
        void paid() throws Exception {
            service.call("pay");
        }
    }

    @Test
    void aParallelCallThatEndsBetweenTwoItemsIsUndoneBetweenThem() {
        service.onOthers(number -> clock.sleep(Duration.ofSeconds(2)));
        service.take("room", Duration.ofSeconds(5));
        service.fail("pay");

        flow(StreakTest_BesideFlow::new, new Beside(service)).run(Items.of("a", "b", "c", "d"));

        assertUndos("D", "C", "ROOM", "B", "A");
    }

    @Workflow(input = Items.class)
    record Batch(Service service) {
        @Step
        @Loop(items = "items", max = 3)
        @Undo("release")
        String held(String item) throws Exception {
            return service.call(item);
        }

        void release(String value) throws Exception {
            service.call(value);
        }
    }

    @Workflow(input = Items.class)
    record Batches(Service service) {
        @Step
        @Loop(items = "items", max = 2, concurrency = 2)
        @Subflow(Batch.class)
        Items batches(String item) {
            return Items.of(item + 1, item + 2, item + 3);
        }

        @Step
        void paid() throws Exception {
            service.call("pay");
        }
    }

    @Test
    void theItemsOfConcurrentChildrenAreUndoneNewestFirst() {
        service.onOthers(number -> clock.sleep(Duration.ofSeconds(2)));
        service.take("b1", Duration.ofSeconds(3));
        service.fail("pay");

        new StreakTest_BatchesFlow(new Batches(service), new StreakTest_BatchFlow(new Batch(service)), options.build())
                .tryRun(Items.of("a", "b"));

        assertUndos("B3", "A3", "B2", "A2", "B1", "A1");
    }

    @Nodes
    record Hinted(Service service) {
        @Step
        @Loop(items = "items")
        @Undo("release")
        String held(String item) throws Exception {
            return service.call(item);
        }

        @Retry(retryAfter = "hint")
        void release(String value) throws Exception {
            service.call(value);
        }

        Optional<Duration> hint(Exception error) {
            return Optional.of(Duration.ofSeconds(7));
        }
    }

    @Test
    void anUndoWaitsAsLongAsItsRetryAfterAsks() {
        service.fail("c");
        service.failFirst(1, "B");

        new StreakTest_HintedNodes.HeldNode(new Hinted(service), options.build()).tryRun(List.of("a", "b", "c"));

        assertCalls("a", "b", "c", "B", "B", "A");
        assertWaitsInSeconds(7);
    }
}
