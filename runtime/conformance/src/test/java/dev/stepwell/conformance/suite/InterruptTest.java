package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.engine.FlowResult;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** An interrupt of the calling thread cancels the run, and leaves the flag set. */
class InterruptTest extends LocalCases {
    private StoppingCases_AbsorbingFlow absorbing() {
        return new StoppingCases_AbsorbingFlow(new StoppingCases.Absorbing(service), options.build());
    }

    private static void assertCancelledWithTheFlagSet(FlowResult result) {
        assertWithMessage("the interrupt flag").that(Thread.interrupted()).isTrue();
        assertThat(failure(result).reason()).isEqualTo(Reason.CANCELLED);
    }

    /** Has another thread interrupt this one once so many calls are blocked and this one is parked. */
    private void interruptWhenBlocked(int calls) {
        Thread caller = Thread.currentThread();
        new Thread(() -> {
                    try {
                        service.awaitBlocked(calls);
                    } catch (InterruptedException e) {
                        throw new AssertionError(e);
                    }
                    awaitParked(caller);
                    caller.interrupt();
                })
                .start();
    }

    @Test
    void anInterruptedExceptionCancels() {
        service.raise("a", new InterruptedException());

        assertCancelledWithTheFlagSet(absorbing().tryRun(Items.of("a", "b")));
        assertCalls("hold", "a", "release", "tidy");
    }

    @Test
    void aWrappedInterruptedExceptionCancels() {
        service.raise("a", new IllegalStateException(new InterruptedException()));

        assertCancelledWithTheFlagSet(absorbing().tryRun(Items.of("a", "b")));
        assertCalls("hold", "a", "release", "tidy");
    }

    @Test
    void aValueReturnedWithTheFlagSetIsKeptAndTheRunIsCancelled() {
        service.on("a", number -> Thread.currentThread().interrupt());

        var result = absorbing().tryRun(Items.of("a", "b"));

        assertCancelledWithTheFlagSet(result);
        assertThat(result.done().values()).containsExactly("A");
        assertCalls("hold", "a", "release", "tidy");
    }

    @Test
    void theFlagSetByTheVeryLastCallStillCancels() {
        service.on("a", number -> Thread.currentThread().interrupt());

        assertCancelledWithTheFlagSet(new RetryCases_TwiceFlow(new RetryCases.Twice(service)).tryRun());
    }

    @Test
    void theFlagSetByAFallbackInTheLastStepStillCancels() {
        service.fail("live");
        service.on("cached", number -> Thread.currentThread().interrupt());

        assertCancelledWithTheFlagSet(
                new FallbackCases_SingleFlow(new FallbackCases.Single(service), options.build()).tryRun());
    }

    @Test
    void theFlagSetByAConditionThatSkipsTheLastStepStillCancels() {
        service.on("wanted", number -> Thread.currentThread().interrupt());

        assertCancelledWithTheFlagSet(new DeadlineCases_DawdlingFlow(new DeadlineCases.Dawdling(service)).tryRun());
    }

    @Test
    void anInterruptDuringAPauseEndsAPoll() {
        service.on("finished", number -> interruptWhenBlocked(0));

        var result = new DeadlineCases_PollingFlow(new DeadlineCases.Polling(service)).tryRun();

        assertCancelledWithTheFlagSet(result);
        assertThat(result.polled().value()).isEqualTo("POLL");
        assertThat(result.polled().iterations()).isEqualTo(1);
    }

    @Test
    void anInterruptInAHelperCancels() {
        service.raise("test", new InterruptedException());

        assertCancelledWithTheFlagSet(
                new BranchCases_EitherFlow(new BranchCases.Either(service)).tryRun(new BranchCases.Flag(true)));
    }

    @Test
    void aThreadThatIsAlreadyInterruptedMakesNoCallButTheAlwaysSteps() {
        Thread.currentThread().interrupt();

        assertCancelledWithTheFlagSet(absorbing().tryRun(Items.of("a")));
        assertCalls("tidy");
    }

    @Test
    void runThrows() {
        service.raise("a", new InterruptedException());

        FlowException failure =
                assertThrows(FlowException.class, () -> absorbing().run(Items.of("a")));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure.reason()).isEqualTo(Reason.CANCELLED);
    }

    @Test
    void anInterruptDuringABackoffWaitMakesNoFurtherCall() {
        options.clock(FlowClock.system());
        service.on("a", number -> {
            interruptWhenBlocked(0);
            throw new IOException();
        });

        var result = new TimeoutCases_SlowFlow(new TimeoutCases.Slow(service), options.build()).tryRun();

        assertCancelledWithTheFlagSet(result);
        assertEnded(result.answer(), Status.CANCELLED, Reason.CANCELLED);
        assertCalls("a");
    }

    @Test
    void anInterruptOfTheCallerReachesEveryWorker() {
        service.block("a", "b", "c");
        interruptWhenBlocked(3);

        var result =
                new ConcurrencyCases_WideFlow(new ConcurrencyCases.Wide(service)).tryRun(Items.of("a", "b", "c", "d"));

        assertCancelledWithTheFlagSet(result);
        assertThat(service.interrupted()).containsExactly("a", "b", "c");
    }

    @Test
    void anInterruptUnderATimeoutIsNotTakenForTheTimeout() {
        service.block("a");
        interruptWhenBlocked(1);

        assertCancelledWithTheFlagSet(
                new TimeoutCases_RetriedFlow(new TimeoutCases.Retried(service), options.build()).tryRun());
        assertCalls("a");
    }

    @Test
    void anInterruptInOneUndoStopsNoOther() {
        service.fail("ship");
        service.raise("release Bb1", new InterruptedException());

        var result = new UndoCases_OrderFlow(new UndoCases.Order(service), options.build()).tryRun(Items.of("a", "b"));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure(result).undoFailures()).hasSize(1);
        assertThat(service.calls()).containsAtLeast("release Aa0", "notify").inOrder();
    }

    @Test
    void cancellingTheFutureCancelsTheRun() throws InterruptedException {
        CountDownLatch tidied = new CountDownLatch(1);
        service.block("a");
        service.on("tidy", number -> tidied.countDown());
        var handle = absorbing().start(Items.of("a"));
        service.awaitBlocked(1);

        handle.result().cancel(true);

        Service.await(tidied);
        assertCalls("hold", "a", "release", "tidy");
        while (service.running() > 0) {
            Thread.onSpinWait();
        }
    }

    @Test
    void aSecondCancellationDoesNotInterruptAnUndo() throws InterruptedException {
        service.block("a");
        var handle = absorbing().start(Items.of("a"));
        service.on("release", number -> {
            handle.cancel();
            clock.sleep(Duration.ofSeconds(1));
        });
        service.awaitBlocked(1);

        handle.cancel();

        assertThat(failure(handle.result().join()).undoFailures()).isEmpty();
        assertThat(service.interrupted()).containsExactly("a");
    }

    record Wary(Service service) {
        @Step
        @Retry(when = "passing")
        @Fallback("spare")
        String answer() throws Exception {
            return service.call("a");
        }

        boolean passing(Exception error) {
            Thread.currentThread().interrupt();
            return false;
        }

        String spare(Exception error) throws Exception {
            return service.call("spare");
        }
    }

    @Test
    void anInterruptBetweenAFailureAndItsFallbackCancels() {
        service.fail("a");

        assertCancelledWithTheFlagSet(new InterruptTest_WaryFlow(new Wary(service)).tryRun());
        assertCalls("a");
    }
}
