package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is reported, and what still happens, when two ways to end meet. */
abstract class PrecedenceCases extends Cases {
    @Workflow(input = Items.class)
    record Everything(Service service) {
        @Step(optional = true)
        @Retry(when = "passing", retryAfter = "hint")
        @Fallback("spare")
        String single() throws Exception {
            return service.call("single");
        }

        @Step
        @Loop(items = "items")
        @Retry(max = 1, retryAfter = "hint")
        @Fallback(value = "spare", on = TimeoutException.class)
        String looped(String item) throws Exception {
            return service.call(item);
        }

        boolean passing(Exception error) throws Exception {
            return !service.call("passing").isEmpty();
        }

        Optional<Duration> hint(TimeoutException error) {
            return Optional.of(Duration.ofDays(1));
        }

        String spare(Exception error) throws Exception {
            return service.call("spare");
        }
    }

    private PrecedenceCases_EverythingFlow.Result everything(String... items) {
        return flow(PrecedenceCases_EverythingFlow::new, new Everything(service))
                .run(Items.of(items));
    }

    @Test
    void aHintThatIsTooLongFallsBackOutsideALoop() {
        service.raise("single", new TimeoutException("later"));

        var single = everything().single();

        assertEnded(single, Status.SUCCEEDED, Reason.FALLBACK);
        assertThat(errorOf(single)).isEqualTo("TimeoutException: later");
    }

    @Test
    void aHintThatIsTooLongHaltsALoopWithoutAFallbackAndOutranksEarlierFailures() {
        service.fail("a");
        service.raise("b", new TimeoutException());

        var result = everything("a", "b", "c");

        assertFailed(result.looped(), Reason.RETRY_AFTER_TOO_LONG);
        assertThat(failure(result).index()).hasValue(1);
        assertCalls("single", "a", "a", "b");
    }

    @Test
    void aHelperThatThrowsIsNotCoveredByTheFallback() {
        service.fail("single", "passing");

        assertFailed(everything().single(), Reason.HELPER_FAILED);
        assertCalls("single", "passing");
    }

    @Test
    void aFallbackThatThrowsKeepsTheErrorsThatLedToIt() {
        service.fail("live", "cached");

        var failure = failure(flow(FallbackCases_SingleFlow::new, new FallbackCases.Single(service))
                .run());

        assertThat(Stream.of(failure.getSuppressed()).map(Throwable::getMessage))
                .containsExactly("live #1", "live #2")
                .inOrder();
    }

    @Test
    void aCancellationOutranksAnEarlierFailedItem() throws InterruptedException {
        service.fail("a");
        service.block("b");

        var result = cancelWhenBlocked(
                1, flow(LoopCases_EachFlow::new, new LoopCases.Each(service)), Items.of("a", "b", "c"));

        assertEnded(result.done(), Status.CANCELLED, Reason.CANCELLED);
        assertThat(result.done().errors().stream().map(ItemResult::status))
                .containsExactly(Status.FAILED, Status.CANCELLED)
                .inOrder();
    }

    @Test
    void aCancellationOutranksAFailureAboveItInItsGroup() throws InterruptedException {
        CountDownLatch failed = new CountDownLatch(1);
        service.on("top", number -> {
            failed.countDown();
            throw new IOException();
        });
        service.on("a", number -> {
            Service.await(failed);
            service.awaitInterrupt();
        });

        var result = cancelWhenBlocked(
                1, flow(ConcurrencyCases_GroupFlow::new, new ConcurrencyCases.Group(service)), Items.of("a"));

        assertThat(failure(result).reason()).isEqualTo(Reason.CANCELLED);
    }

    @Test
    void anItemThatFailsAfterAHaltStartsNoWait() {
        needs(Ability.VIRTUAL_TIME);
        needs(Ability.ONE_CLOCK);
        service.on("late", number -> {
            harness.sleep(Duration.ofSeconds(2));
            throw new IOException();
        });
        service.on("fatal", number -> {
            harness.sleep(Duration.ofSeconds(1));
            throw new IllegalStateException();
        });

        var result = flow(ConcurrencyCases_InsistingFlow::new, new ConcurrencyCases.Insisting(service))
                .run(Items.of("late", "fatal"));

        assertThat(result.done().errors().get(0).reason()).isEqualTo(Reason.HALTED);
        assertWaitsInSeconds();
    }

    @Workflow(input = Items.class)
    record Picky(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(max = 0, whenResult = "isBad")
        @CircuitBreaker(failures = 2, coolDown = "10m")
        @Undo("cancel")
        String done(String item) throws Exception {
            return service.call(item);
        }

        boolean isBad(String value) {
            return value.equals("BAD");
        }

        void cancel(Optional<String> value, @Index int index) throws Exception {
            service.call("cancel " + index);
        }
    }

    @Test
    void rejectedValuesOpenABreakerAndWhatItRefusedIsNotUndone() {
        flow(PrecedenceCases_PickyFlow::new, new Picky(service)).run(Items.of("bad", "bad", "a"));

        assertCalls("bad", "bad", "cancel 1", "cancel 0");
    }

    @Workflow(input = Items.class)
    record Around() {
        @Step
        @Loop(items = "items")
        @CircuitBreaker(failures = 2, coolDown = "10m")
        @Subflow(SubflowCases.Child.class)
        SubflowCases.Word done(String item) {
            return new SubflowCases.Word(item);
        }
    }

    @Test
    void aBreakerAroundASubflowCountsWholeChildRuns() {
        service.fail("x");
        var child = new SubflowCases_ChildFlow(new SubflowCases.Child(service));

        flow(built -> new PrecedenceCases_AroundFlow(new Around(), child, built))
                .run(Items.of("x", "a", "x", "x", "b"));

        assertCalls("x", "a", "save a", "x", "x");
    }
}
