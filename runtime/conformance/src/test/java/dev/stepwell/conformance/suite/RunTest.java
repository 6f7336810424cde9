package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@code run} returns and throws, and run ids. */
class RunTest extends LocalCases {
    record Count(int count) {}

    @Workflow(input = Count.class)
    record Plain(Service service) {
        @Step
        int doubled(int count) throws Exception {
            service.call("double");
            return 2 * count;
        }

        @Step(always = true)
        String tidy() {
            return "tidy";
        }
    }

    private RunTest_PlainFlow plain() {
        return new RunTest_PlainFlow(new Plain(service));
    }

    @Test
    void runReturnsTheLastStepThatIsNotAlways() {
        int doubled = plain().run(new Count(21));

        assertThat(doubled).isEqualTo(42);
    }

    record Broken(int divisor) {
        @Step
        int answer() {
            return 42 / divisor;
        }
    }

    @Test
    void aStepsStackTraceLeadsFromItsMethodToItsNodeAndSoonToTheFlowsBody() {
        FlowException failure = assertThrows(FlowException.class, () -> new RunTest_BrokenFlow(new Broken(0)).run());

        List<String> methods = Stream.of(failure.getCause().getStackTrace())
                .map(StackTraceElement::getMethodName)
                .toList();
        assertThat(methods.subList(0, 2)).containsExactly("answer", "call").inOrder();
        assertThat(methods.subList(0, 8)).contains("runCalls");
    }

    @Test
    void runThrowsWithTheUsersOwnExceptionAndTheResult() {
        IOException error = new IOException();
        service.raise("double", error);

        FlowException failure = assertThrows(FlowException.class, () -> plain().run("id", new Count(1)));

        assertThat(failure).hasCauseThat().isSameInstanceAs(error);
        assertThat(failure.runId()).isEqualTo("id");
        assertThat(failure.result(RunTest_PlainFlow.Result.class)
                        .orElseThrow()
                        .tidy()
                        .value())
                .isEqualTo("tidy");
        assertThat(failure.result(String.class)).isEmpty();
    }

    @Test
    void aRunWithoutAnIdGetsARandomOneThatDoesNotChange() {
        var flow = plain();
        var result = flow.tryRun(new Count(1));
        var handle = flow.start(new Count(1));

        assertThat(Set.copyOf(List.of(result.runId(), result.runId()))).hasSize(1);
        assertThat(handle.runId()).isNotEqualTo(result.runId());
        assertThat(handle.result().join().runId()).isEqualTo(handle.runId());
    }

    @Test
    void aNullInputOrABlankIdIsRefusedBeforeAnyCall() {
        assertThat(assertThrows(NullPointerException.class, () -> plain().run(null)))
                .hasMessageThat()
                .contains("input");
        assertThrows(NullPointerException.class, () -> plain().start(null));
        assertThrows(IllegalArgumentException.class, () -> plain().run(" ", new Count(1)));
        assertCalls();
    }

    @Test
    void anOutputWithoutAPlainReadIsReturnedInFull() {
        service.fail("a");

        LoopResult<String, String> done =
                new ToleranceCases_AllFlow(new ToleranceCases.All(service)).run(Items.of("a", "b"));

        assertThat(done.values()).containsExactly("B");
    }

    record Maybe(Service service) {
        @Step(optional = true)
        String answer() throws Exception {
            return service.call("a");
        }
    }

    @Test
    void anOutputThatMayBeAbsentIsAnOptional() {
        var flow = new RunTest_MaybeFlow(new Maybe(service));
        service.failFirst(1, "a");

        assertThat(flow.run()).isEmpty();
        assertThat(flow.run()).hasValue("A");
    }

    @Test
    void resultsCannotBeChanged() {
        var done = new LoopCases_EachFlow(new LoopCases.Each(service))
                .tryRun(Items.of("a"))
                .done();

        assertThrows(UnsupportedOperationException.class, () -> done.values().set(0, "x"));
        assertThrows(UnsupportedOperationException.class, () -> done.values().add("x"));
        assertThrows(UnsupportedOperationException.class, () -> done.results().remove(0));
    }

    @Test
    void itemsAreCopiedBeforeTheFirstCall() {
        List<String> items = new ArrayList<>(List.of("a", "b"));
        service.on("a", number -> items.set(1, "changed"));
        service.on("b", number -> items.add("added"));

        var done = new LoopCases_EachFlow(new LoopCases.Each(service))
                .tryRun(new Items(items))
                .done();

        assertThat(done.results().stream().map(ItemResult::item))
                .containsExactly("a", "b")
                .inOrder();
    }

    @Test
    void theSameRunIdGivesTheSameIdempotencyKeys() {
        var keys = new AttemptCases.Keys();

        new AttemptCases_InnerFlow(new AttemptCases.Inner(service, keys)).run("id", Items.of("a", "b"));
        new AttemptCases_InnerFlow(new AttemptCases.Inner(service, keys)).run("id", Items.of("a", "b"));

        keys.assertOneKeyForEachOf(2);
    }

    record Reserved() {
        @Step("notify")
        String first() {
            return "first";
        }

        @Step
        String failure() {
            return "second";
        }
    }

    @Test
    void aReservedKeyNameGainsAnUnderscore() {
        var result = new RunTest_ReservedFlow(new Reserved()).tryRun();

        assertThat(result.notify_().value()).isEqualTo("first");
        assertThat(result.failure_().value()).isEqualTo("second");
    }

    @Workflow(input = Count.class)
    interface Api {
        @Step
        int fetched(int count);
    }

    @Test
    void anInterfaceCanBeAWorkflow() {
        assertThat(new RunTest_ApiFlow(count -> -count).run(new Count(3))).isEqualTo(-3);
    }

    record Lines(Stream<String> lines, boolean wanted) {}

    @Workflow(input = Lines.class)
    record Reading(Service service) {
        @Step
        void opened() throws Exception {
            service.call("open");
        }

        @Step(when = "isWanted")
        @Loop(items = "lines")
        String read(String line) {
            return line;
        }

        boolean isWanted(boolean wanted) {
            return wanted;
        }
    }

    @Test
    void aStreamIsClosedThoughItsLoopIsSkippedOrNeverReached() {
        AtomicInteger closed = new AtomicInteger();
        var flow = new RunTest_ReadingFlow(new Reading(service));
        service.failFirst(1, "open");

        flow.tryRun(new Lines(Stream.of("a").onClose(closed::incrementAndGet), true));
        flow.tryRun(new Lines(Stream.of("a").onClose(closed::incrementAndGet), false));
        flow.tryRun(new Lines(Stream.of("a").onClose(closed::incrementAndGet), true));

        assertThat(closed.get()).isEqualTo(3);
    }

    record Opening(Service service, Stream<String> stream) {
        @Step
        Stream<String> lines() {
            return stream;
        }

        @Step
        void checked() throws Exception {
            service.call("check");
        }

        @Step
        @Loop(items = "lines")
        void read(String line) {}
    }

    @Test
    void aStreamThatAStepReturnedIsClosedTooAndMayThrowFromThat() {
        service.fail("check");
        AtomicInteger closed = new AtomicInteger();
        Stream<String> stream = Stream.of("a").onClose(() -> {
            closed.incrementAndGet();
            throw new IllegalStateException();
        });

        assertThat(failure(new RunTest_OpeningFlow(new Opening(service, stream)).tryRun())
                        .step())
                .isEqualTo("checked");
        assertThat(closed.get()).isEqualTo(1);
    }

    record Watched(Service service, Stream<String> stream) {
        @Step
        Stream<String> lines() {
            return stream;
        }

        @Step
        void checked(Outcome<Stream<String>> lines) throws Exception {
            service.call("check");
        }

        @Step
        @Loop(items = "lines")
        void read(String line) {}
    }

    @Test
    void soIsOneThatAStepReadsInFull() {
        service.fail("check");
        AtomicInteger closed = new AtomicInteger();
        Watched steps = new Watched(service, Stream.of("a").onClose(closed::incrementAndGet));

        assertThat(failure(new RunTest_WatchedFlow(steps).tryRun()).step()).isEqualTo("checked");
        assertThat(closed.get()).isEqualTo(1);
    }

    @Test
    void anotherWorkflowHasOtherIdempotencyKeysUnderTheSameIdAndStep() {
        assertThat(new RunTest_OneFlow(new One()).run("id")).isNotEqualTo(new RunTest_OtherFlow(new Other()).run("id"));
    }

    record One() {
        @Step
        String key(Attempt attempt) {
            return attempt.idempotencyKey();
        }
    }

    record Other() {
        @Step
        String key(Attempt attempt) {
            return attempt.idempotencyKey();
        }
    }

    @Test
    void aRunIdHasAtMostAThousandCharacters() {
        assertThat(plain().run("x".repeat(1000), new Count(1))).isEqualTo(2);
        assertThrows(IllegalArgumentException.class, () -> plain().run("x".repeat(1001), new Count(1)));
    }

    @Test
    void aResultSaysHowItEnded() {
        service.raise("double", new IOException("secret"));

        assertThat(plain().tryRun(new Count(1)).toString())
                .isEqualTo("Plain.doubled failed after 1 attempt: the call failed (java.io.IOException)");
        assertThat(plain().tryRun(new Count(1)).toString()).isEqualTo("Plain succeeded");
    }

    @Test
    void aHelpersExceptionKeepsTheOneThatItWasAskedAbout() {
        Exception asked = new RetryFilterCases.HttpException(503);
        service.raise("a", asked);
        service.fail("asked 503");

        var result = new RetryFilterCases_ByConditionFlow(new RetryFilterCases.ByCondition(service)).tryRun();

        assertThat(failure(result).getCause().getSuppressed()).asList().containsExactly(asked);
    }
}
