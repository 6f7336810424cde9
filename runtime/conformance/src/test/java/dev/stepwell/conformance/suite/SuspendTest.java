package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.engine.HostedFlow;
import dev.stepwell.runtime.engine.LocalHost;
import dev.stepwell.runtime.local.Lane;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Under a durable host an interrupt suspends a run, which leaves all that remains to whoever resumes it. */
class SuspendTest extends LocalCases {
    @Workflow(input = Items.class)
    record Order(Service service) {
        @Step
        @Loop(items = "items")
        @Undo("release")
        String held(String item) throws Exception {
            return service.call(item);
        }

        void release(String value) throws Exception {
            service.call(value);
        }

        @Step(always = true)
        void tidied() throws Exception {
            service.call("tidy");
        }
    }

    private FlowException run(Consumer<Lane> script) {
        RunOptions built = options.build();
        Lane lane = Lane.shared(built).stoppable(Reason.SUSPENDED);
        script.accept(lane);
        var flow = HostedFlow.of(new SuspendTest_OrderFlow(new Order(service), built));
        var result = flow.run("id", Items.of("a", "b", "c", "d"), new LocalHost(lane));
        assertNotRun(result.tidied());
        return failure(result);
    }

    @Test
    void aSuspensionDuringAnUndoOutranksTheFailureAndNothingFollows() {
        service.fail("d");

        FlowException failure = run(lane -> service.raise("B", new InterruptedException()));

        assertThat(failure.reason()).isEqualTo(Reason.SUSPENDED);
        assertThat(failure.undoFailures()).isEmpty();
        assertCalls("a", "b", "c", "d", "C", "B");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void itOutranksACancellationToo() {
        FlowException failure = run(lane -> {
            service.on("c", number -> lane.stop(Reason.CANCELLED));
            service.on("B", number -> lane.stop(Reason.SUSPENDED));
        });

        assertThat(failure.reason()).isEqualTo(Reason.SUSPENDED);
        assertCalls("a", "b", "c", "C", "B");
    }

    @Test
    void oneThatFollowsACancellationBeforeAnyUndoIsNotForgotten() {
        FlowException failure = run(lane -> service.on("c", number -> {
            lane.stop(Reason.CANCELLED);
            lane.stop(Reason.SUSPENDED);
        }));

        assertThat(failure.reason()).isEqualTo(Reason.SUSPENDED);
        assertCalls("a", "b", "c");
    }
}
