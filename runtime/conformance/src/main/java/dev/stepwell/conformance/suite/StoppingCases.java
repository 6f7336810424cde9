package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Cancellation and deadlines, against a workflow that would absorb any other failure. */
abstract class StoppingCases extends Cases {
    @Workflow(input = Items.class, deadline = "1h")
    record Absorbing(Service service) {
        @Step
        @Undo("release")
        String held() throws Exception {
            return service.call("hold");
        }

        @Retry(max = 1, backoff = @Backoff(initial = "2h", max = "2h", jitter = Jitter.NONE))
        void release(String value) throws Exception {
            service.call(Thread.currentThread().isInterrupted() ? "release, interrupted" : "release");
        }

        @Step(optional = true)
        @Loop(items = "items", tolerate = "100%")
        @Retry(backoff = @Backoff(initial = "40m", max = "40m", jitter = Jitter.NONE))
        @Fallback("spare")
        String done(String item) throws Exception {
            return service.call(item);
        }

        String spare(Exception error) throws Exception {
            return service.call("spare");
        }

        @Step
        void next() throws Exception {
            service.call("next");
        }

        @Step(always = true)
        void tidy() throws Exception {
            service.call(Thread.currentThread().isInterrupted() ? "tidy, interrupted" : "tidy");
        }
    }

    private Flow<Items, StoppingCases_AbsorbingFlow.Result> absorbing() {
        return flow(StoppingCases_AbsorbingFlow::new, new Absorbing(service));
    }

    @Test
    void cancellingInterruptsTheCallThenUndoesThenTidies() throws InterruptedException {
        service.block("b");

        var result = cancelWhenBlocked(1, absorbing(), Items.of("a", "b", "c"));

        assertEnded(result.done(), Status.CANCELLED, Reason.CANCELLED);
        assertThat(result.done().values()).containsExactly("A");
        assertThat(failure(result).reason()).isEqualTo(Reason.CANCELLED);
        assertThat(failure(result).step()).isEqualTo("done");
        assertNotRun(result.next());
        assertCalls("hold", "a", "b", "release", "tidy");
    }

    @Test
    void aValueReturnedInSpiteOfCancellationIsUndone() throws InterruptedException {
        service.on("hold", number -> {
            try {
                service.awaitInterrupt();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });

        var result = cancelWhenBlocked(1, absorbing(), Items.of("a"));

        assertThat(failure(result).reason()).isEqualTo(Reason.CANCELLED);
        assertCalls("hold", "release", "tidy");
    }

    @Test
    void aCallThatTurnsTheInterruptIntoAnotherExceptionIsNotRetried() throws InterruptedException {
        service.on("a", number -> {
            try {
                service.awaitInterrupt();
            } catch (InterruptedException e) {
                throw new IOException("aborted");
            }
        });

        var result = cancelWhenBlocked(1, absorbing(), Items.of("a", "b"));

        assertEnded(result.done(), Status.CANCELLED, Reason.CANCELLED);
        assertCalls("hold", "a", "release", "tidy");
    }

    @Test
    void cancellingAFinishedRunChangesNothing() {
        var run = absorbing().start(Items.of("a"));
        assertThat(run.result().get().succeeded()).isTrue();

        run.cancel().run();

        assertThat(run.result().get().succeeded()).isTrue();
        assertCalls("hold", "a", "next", "tidy");
    }

    @Test
    void aDeadlineEndsAWaitAndFailsTheRun() {
        service.fail("b");

        var result = absorbing().run(Items.of("a", "b", "c"));

        assertEnded(result.done(), Status.FAILED, Reason.DEADLINE);
        assertThat(failure(result).reason()).isEqualTo(Reason.DEADLINE);
        assertThat(result.done().values()).containsExactly("A");
        assertCalls("hold", "a", "b", "b", "release", "tidy");
    }

    @Test
    void undosAndAlwaysStepsAreFreeOfTheDeadline() {
        service.fail("a");
        service.failFirst(1, "release");

        var result = absorbing().run(Items.of("a"));

        assertThat(failure(result).undoFailures()).isEmpty();
        assertSucceeded(result.tidy(), Reason.COMPLETED);
        assertCalls("hold", "a", "a", "release", "release", "tidy");
    }

    @Test
    void aDeadlineInterruptsACallAndDropsItsLateValue() {
        needs(Ability.VIRTUAL_TIME);
        service.on("b", number -> {
            try {
                harness.sleep(Duration.ofDays(1));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });

        var result = absorbing().run(Items.of("a", "b", "c"));

        assertEnded(result.done(), Status.FAILED, Reason.DEADLINE);
        assertThat(result.done().values()).containsExactly("A");
        assertCalls("hold", "a", "b", "release", "tidy");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void eachRunHasItsOwnDeadline() {
        var flow = absorbing();
        service.failFirst(1, "a");
        service.failFirst(1, "b");

        assertThat(flow.run(Items.of("a")).succeeded()).isTrue();
        assertThat(flow.run(Items.of("b")).succeeded()).isTrue();
    }

    @Workflow(input = Items.class, deadline = "3h")
    record Parent() {
        @Step(optional = true)
        @Loop(items = "items", max = 5, concurrency = 2)
        @Subflow(Absorbing.class)
        Items children(String item) {
            return Items.of(item);
        }
    }

    private Flow<Items, StoppingCases_ParentFlow.Result> parent() {
        var child = new StoppingCases_AbsorbingFlow(new Absorbing(service));
        return flow(built -> new StoppingCases_ParentFlow(new Parent(), child, built));
    }

    @Test
    void cancellingReachesEveryWorkerAndChild() throws InterruptedException {
        service.block("a", "b");

        var result = cancelWhenBlocked(2, parent(), Items.of("a", "b", "c"));

        assertEnded(result.children(), Status.CANCELLED, Reason.CANCELLED);
        assertThat(service.calls()).containsExactly("hold", "hold", "a", "b", "release", "release", "tidy", "tidy");
    }

    @Test
    void aChildsOwnDeadlineIsAPlainFailureToItsParent() {
        service.fail("a");

        var result = parent().run(Items.of("a"));

        assertThat(result.succeeded()).isTrue();
        assertFailed(result.children(), Reason.ITEMS_FAILED);
    }

    @Workflow(deadline = "30m")
    record Hasty() {
        @Step(optional = true)
        @Subflow(Absorbing.class)
        Items child() {
            return Items.of("a");
        }
    }

    @Test
    void aParentsEarlierDeadlineAppliesInTheChild() {
        service.fail("a");
        var child = new StoppingCases_AbsorbingFlow(new Absorbing(service));

        var result = flow(built -> new StoppingCases_HastyFlow(new Hasty(), child, built))
                .run();

        assertThat(failure(result).reason()).isEqualTo(Reason.DEADLINE);
        assertCalls("hold", "a", "release", "tidy");
    }
}
