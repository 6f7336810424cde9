package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.FlowException;
import java.io.EOFException;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

/** {@code @Undo}, within one workflow. */
abstract class UndoCases extends Cases {
    @Workflow(input = Items.class)
    record Order(Service service) {
        @Step
        @Loop(items = "items")
        @Undo("release")
        String reserved(String item, @Index int index) throws Exception {
            return service.call(item);
        }

        void release(String reservation, String item, @Index int index) throws Exception {
            service.call("release " + reservation + item + index);
        }

        @Step
        @Retry(max = 1)
        @Fallback(value = "invoice", on = IllegalStateException.class)
        @Undo("refund")
        String charged() throws Exception {
            return service.call("charge");
        }

        String invoice(Exception error) {
            return "invoice";
        }

        @Retry(max = 1, backoff = @Backoff(initial = "5s", jitter = Jitter.NONE))
        @Timeout("500ms")
        void refund(String charge) throws Exception {
            service.call("refund " + charge);
        }

        @Step
        @Undo("recall")
        void shipped() throws Exception {
            service.call("ship");
        }

        void recall() throws Exception {
            service.call("recall");
        }

        @Step(always = true)
        void notified() throws Exception {
            service.call("notify");
        }
    }

    private UndoCases_OrderFlow.Result order(String... items) {
        return flow(UndoCases_OrderFlow::new, new Order(service)).run(Items.of(items));
    }

    @Test
    void aRunThatSucceedsUndoesNothing() {
        order("a");

        assertCalls("a", "charge", "ship", "notify");
    }

    @Test
    void everySuccessfulCallIsUndoneNewestFirstAndThenAlwaysStepsRun() {
        service.fail("ship");

        var result = order("a", "b");

        assertCalls("a", "b", "charge", "ship", "refund CHARGE", "release Bb1", "release Aa0", "notify");
        assertThat(result.charged().value()).isEqualTo("CHARGE");
    }

    @Test
    void aFailingLoopsFinishedItemsAreUndone() {
        service.fail("b");

        order("a", "b", "c", "d");

        assertCalls("a", "b", "c", "d", "release Dd3", "release Cc2", "release Aa0", "notify");
    }

    @Test
    void aRetriedCallIsUndoneOnce() {
        service.failFirst(1, "charge");
        service.fail("ship");

        order();

        assertCalls("charge", "charge", "ship", "refund CHARGE", "notify");
    }

    @Test
    void aFallbackValueIsNotUndone() {
        service.raise("charge", new IllegalStateException(), new IllegalStateException());
        service.fail("ship");

        order();

        assertCalls("charge", "charge", "ship", "notify");
    }

    @Test
    void anAlwaysStepThatFailsUndoesTheRun() {
        service.fail("notify");

        order();

        assertCalls("charge", "ship", "notify", "recall", "refund CHARGE");
    }

    @Test
    void anUndoHasItsOwnRetryAndTimeout() {
        service.fail("ship");
        service.hangFirst(1, "refund CHARGE");

        assertThat(failure(order()).undoFailures()).isEmpty();
        assertThat(service.count("refund CHARGE")).isEqualTo(2);
        assertWaitsInSeconds(5);
    }

    @Test
    void anUndoThatFailsStopsNoOtherAndIsReported() {
        service.fail("ship", "refund CHARGE", "release Bb1");

        FlowException failure = failure(order("a", "b"));

        assertThat(failure.step()).isEqualTo("shipped");
        assertThat(failure.undoFailures().stream().map(undo -> text(undo.getCause())))
                .containsExactly("IOException: refund CHARGE #2", "IOException: release Bb1 #1")
                .inOrder();
        assertThat(failure.undoFailures().get(1).index()).hasValue(1);
        assertThat(service.calls()).containsAtLeast("release Aa0", "notify").inOrder();
    }

    @Workflow(input = Items.class)
    record Doubtful(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(max = 1, on = EOFException.class, abortOn = TimeoutException.class)
        @Timeout("500ms")
        @Undo("cancel")
        String booked(String item) throws Exception {
            return service.call(item);
        }

        void cancel(Optional<String> booking, String item) throws Exception {
            service.call("cancel " + item + " " + booking.orElse("-"));
        }
    }

    @Test
    void anOptionalSubjectIsAlsoUndoneEmptyForACallThatFailedOrTimedOut() {
        service.fail("b");
        service.hangFirst(1, "c");

        flow(UndoCases_DoubtfulFlow::new, new Doubtful(service)).run(Items.of("a", "b", "c"));

        assertCalls("a", "b", "c", "cancel c -", "cancel b -", "cancel a A");
    }

    @Test
    void anItemIsUndoneOnceHoweverManyAttemptsItTook() {
        service.raise("a", new EOFException());
        service.raise("b", new EOFException(), new EOFException());

        flow(UndoCases_DoubtfulFlow::new, new Doubtful(service)).run(Items.of("a", "b"));

        assertCalls("a", "a", "b", "b", "cancel b -", "cancel a A");
    }

    @Workflow(input = Items.class)
    record Extra(Service service) {
        @Step(optional = true)
        @Loop(items = "items", concurrency = 2)
        @Undo("release")
        String reserved(String item) throws Exception {
            return service.call(item);
        }

        void release(String reservation) throws Exception {
            service.call("release " + reservation);
        }

        @Step
        void next() throws Exception {
            service.call("next");
        }
    }

    @Test
    void anOptionalStepThatFailsUndoesItsOwnCallsAtOnceAndOnlyOnce() {
        service.fail("b", "next");

        flow(UndoCases_ExtraFlow::new, new Extra(service)).run(Items.of("a", "b", "c"));

        assertThat(service.calls()).containsExactly("a", "b", "c", "release A", "release C", "next");
        assertThat(service.calls().get(5)).isEqualTo("next");
    }

    @Test
    void whatWorkersFinishedBeforeACancellationIsUndone() throws InterruptedException {
        service.block("b", "c");

        cancelWhenBlocked(2, flow(UndoCases_ExtraFlow::new, new Extra(service)), Items.of("a", "b", "c", "d"));

        assertThat(service.calls()).containsExactly("a", "b", "c", "release A");
    }
}
