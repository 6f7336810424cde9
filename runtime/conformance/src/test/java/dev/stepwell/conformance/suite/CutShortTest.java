package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is not begun, once a deadline has passed, a loop has halted or a condition has said no. */
class CutShortTest extends LocalCases {
    private final Events events = new Events();

    @Workflow(deadline = "1h")
    record Slow(Service service) {
        @Step(when = "wanted")
        @Until(value = "done", every = "25m")
        String polled() throws Exception {
            return service.call("poll");
        }

        boolean wanted() throws Exception {
            return !service.call("wanted").isEmpty();
        }

        boolean done(String value) {
            return false;
        }
    }

    private void assertAttemptsBeforeTheDeadline(int attempts) {
        options.listener(events);

        var result = flow(CutShortTest_SlowFlow::new, new Slow(service)).run();

        assertThat(failure(result).reason()).isEqualTo(Reason.DEADLINE);
        assertThat(clock.elapsed()).isEqualTo(Duration.ofHours(1));
        assertThat(events.of("AttemptStarted")).hasSize(attempts);
    }

    @Test
    void aPauseEndsAtTheDeadline() {
        assertAttemptsBeforeTheDeadline(3);
    }

    @Test
    void noAttemptFollowsAPauseThatEndsExactlyAtTheDeadline() {
        service.take("wanted", Duration.ofMinutes(10));

        assertAttemptsBeforeTheDeadline(2);
    }

    @Test
    void aStepsConditionIsInterruptedAtTheDeadline() {
        service.hangFirst(1, "wanted");

        assertAttemptsBeforeTheDeadline(0);
    }

    @Nodes
    record Loops(Service service) {
        @Step
        @Loop(items = "items", tolerate = "0", concurrency = 2)
        @Retry(on = IOException.class, backoff = @Backoff(initial = "1m", jitter = Jitter.NONE))
        @Fallback(value = "spare", on = IOException.class)
        String each(String item) throws Exception {
            return service.call(item);
        }

        String spare(Exception error) throws Exception {
            return service.call("spare");
        }

        @Step
        @While("pending")
        void drained() throws Exception {
            service.call("drain");
        }

        boolean pending() {
            return false;
        }
    }

    @Test
    void anItemWhoseRetryAHaltRefusedDoesNotFallBack() {
        service.fail("a");
        service.on("b", number -> {
            clock.sleep(Duration.ofSeconds(1));
            throw new IllegalStateException();
        });

        var each = new CutShortTest_LoopsNodes.EachNode(new Loops(service), options.build()).tryRun(List.of("a", "b"));

        assertThat(each.errors().get(0).reason()).isEqualTo(Reason.HALTED);
        assertThat(service.calls()).containsExactly("a", "b");
    }

    @Test
    void aWhileWithoutValuesMayMakeNoCall() {
        assertSucceeded(new CutShortTest_LoopsNodes.DrainedNode(new Loops(service)).tryRun(), Reason.CONDITION_MET);
        assertCalls();
    }

    record Either() {
        @Step(value = "answer", when = "yes")
        void first() {}

        @Step(value = "answer", unless = "yes")
        void second() {}

        boolean yes() {
            return true;
        }
    }

    @Test
    void theSecondStepOfOneKeyIsReportedAsSkipped() {
        new CutShortTest_EitherFlow(new Either(), options.listener(events).build()).tryRun();

        assertThat(events.of("StepEnded"))
                .containsExactly("StepEnded first SUCCEEDED COMPLETED 1", "StepEnded second SKIPPED SKIPPED 0")
                .inOrder();
    }

    @Test
    void noAttemptFollowsAWaitThatWasInterrupted() {
        options.listener(events).listener(event -> {
            if (event instanceof FlowEvent.Waiting) {
                Thread.currentThread().interrupt();
            }
        });

        var result = new CutShortTest_SlowFlow(new Slow(service), options.build()).tryRun();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure(result).reason()).isEqualTo(Reason.CANCELLED);
        assertThat(events.of("AttemptStarted")).hasSize(1);
    }

    @Workflow(input = BranchCases.Flag.class)
    record Outer() {
        @Step
        @Subflow(BranchCases.TwoKeys.class)
        BranchCases.Flag inner(boolean flag) {
            return new BranchCases.Flag(flag);
        }
    }

    @Test
    void aPairAsksItsConditionOnceInTheChildOfANodeAlone() {
        new CutShortTest_OuterFlow.InnerNode(
                        new Outer(),
                        new BranchCases_TwoKeysFlow(new BranchCases.TwoKeys(service)),
                        options.listener(events).build())
                .tryRun(true);

        assertCalls("test", "second");
    }
}
