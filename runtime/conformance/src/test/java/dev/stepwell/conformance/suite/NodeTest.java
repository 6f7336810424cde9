package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.CircuitOpenException;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One node on its own, and {@code @Nodes}. */
class NodeTest extends LocalCases {
    @Test
    void aNodeRunsItsStepWithItsPolicy() {
        var node = new RetryCases_PerItemFlow.DoneNode(new RetryCases.PerItem(service), options.build());
        service.failFirst(2, "b");

        assertThat(node.run(List.of("a", "b"))).containsExactly("A", "B").inOrder();
        assertWaitsInSeconds(1, 2);
    }

    @Test
    void runThrowsWhereTryRunReturnsTheFullRead() {
        var node = new LoopCases_EachFlow.DoneNode(new LoopCases.Each(service));
        service.fail("b");

        assertThat(assertThrows(FlowException.class, () -> node.run(List.of("a", "b")))
                        .index())
                .hasValue(1);
        assertThat(node.tryRun(List.of("a", "b")).values()).containsExactly("A0");
    }

    @Test
    void aNodeTakesItemsThenFrom() {
        var node = new LoopCases_SummingFlow.TotalsNode(new LoopCases.Summing());

        assertThat(node.run(List.of(1, 2), 10)).containsExactly(11, 13).inOrder();
    }

    @Test
    void aNodeTakesTheKeysOfItsHelpers() {
        var node = new UntilCases_PollingFlow.PollsNode(new UntilCases.Polling(service), options.build());

        assertThat(node.run(3)).isEqualTo(3);
    }

    @Test
    void aNodeTestsItsStepsCondition() {
        var steps = new BranchCases.TwoKeys(service);

        assertThat(new BranchCases_TwoKeysFlow.FirstNode(steps).run(false)).hasValue("FIRST");
        assertThat(new BranchCases_TwoKeysFlow.FirstNode(steps).run(true)).isEmpty();
    }

    @Test
    void aNodeThatFailsUndoesItsCalls() {
        service.fail("b");

        new UndoCases_OrderFlow.ReservedNode(new UndoCases.Order(service)).tryRun(List.of("a", "b"));

        assertCalls("a", "b", "release Aa0");
    }

    @Test
    void aSubflowsNodeTakesItsChild() {
        var child = new SubflowCases_ChildFlow(new SubflowCases.Child(service));

        assertThat(new SubflowCases_OnceFlow.AnswerNode(new SubflowCases.Once(), child).run())
                .isEqualTo("A");
    }

    @Nodes
    record Client(Service service) {
        @Step
        @Retry(max = 1, backoff = @Backoff(jitter = Jitter.NONE))
        @CircuitBreaker(failures = 3)
        String fetch(String id, int version) throws Exception {
            return service.call(id + version);
        }

        @Step
        @Loop(items = "ids")
        @RateLimit("1/s")
        String fetchAll(String id, String suffix) throws Exception {
            return service.call(id + suffix);
        }

        @Step
        @Retry(max = 1)
        String key(Attempt attempt) throws Exception {
            service.call(attempt.idempotencyKey());
            return attempt.idempotencyKey();
        }
    }

    @Test
    void unrelatedCallsTakeWhatTheyReadAsArguments() {
        Client client = new Client(service);
        service.failFirst(1, "a7");

        assertThat(new NodeTest_ClientNodes.FetchNode(client, options.build()).run("a", 7))
                .isEqualTo("A7");
        assertThat(new NodeTest_ClientNodes.FetchAllNode(client, options.build()).run(List.of("a", "b"), "x"))
                .containsExactly("AX", "BX");
        assertWaitsInSeconds(1, 1);
    }

    @Test
    void aNodesBreakerSpansItsRuns() {
        var node = new NodeTest_ClientNodes.FetchNode(new Client(service), options.build());
        service.fail("a1");

        node.tryRun("a", 1);
        Outcome<String> second = node.tryRun("a", 1);

        assertThat(second.error().orElseThrow()).isInstanceOf(CircuitOpenException.class);
        assertThat(service.count("a1")).isEqualTo(3);
    }

    @Test
    void eachRunOfANodeHasOneIdempotencyKeyOfItsOwn() {
        var node = new NodeTest_ClientNodes.KeyNode(new Client(service), options.build());
        service.onOthers(number -> {
            if (number == 1) {
                throw new IOException();
            }
        });

        String first = node.run();
        String second = node.run();

        assertCalls(first, first, second, second);
    }

    @Test
    void anInterruptCancelsANode() {
        var node = new NodeTest_ClientNodes.FetchNode(new Client(service), options.build());
        service.raise("a1", new InterruptedException());

        FlowException failure = assertThrows(FlowException.class, () -> node.run("a", 1));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure.reason()).isEqualTo(Reason.CANCELLED);
        assertCalls("a1");
    }

    @Test
    void aPlainNodeGoesOnFromItsFirstFailureWithoutRepeatingIt() {
        var node = new RetryCases_TwiceFlow.AnswerNode(new RetryCases.Twice(service), options.build());
        service.failFirst(4, "a");

        assertThat(assertThrows(FlowException.class, node::run).attempts()).isEqualTo(3);
        assertThat(node.run()).isEqualTo("A");
        assertThat(node.run()).isEqualTo("A");
        assertThat(service.count("a")).isEqualTo(3 + 2 + 1);
    }

    @Test
    void listenersHearThatAnErrorAbortedANodeOrAFlow() {
        Events events = new Events();
        options.listener(events);
        service.on("a", number -> {
            throw new LinkageError();
        });
        var steps = new RetryCases.Twice(service);

        assertThrows(LinkageError.class, new RetryCases_TwiceFlow.AnswerNode(steps, options.build())::run);
        assertThrows(LinkageError.class, new RetryCases_TwiceFlow(steps, options.build())::run);

        assertThat(events.of("RunEnded"))
                .containsExactly("RunEnded Twice FAILED ABORTED", "RunEnded Twice FAILED ABORTED");
    }
}
