package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code @Retry}: how often, and what a failure keeps. */
abstract class RetryCases extends Cases {
    record Twice(Service service) {
        @Step
        @Retry(max = 2, backoff = @Backoff(jitter = Jitter.NONE))
        String answer() throws Exception {
            return service.call("a");
        }
    }

    @Test
    void aCallThatRecoversIsASuccess() {
        service.failFirst(2, "a");

        var answer = flow(RetryCases_TwiceFlow::new, new Twice(service)).run().answer();

        assertSucceeded(answer, Reason.COMPLETED);
        assertThat(answer.value()).isEqualTo("A");
        assertThat(answer.attempts()).isEqualTo(3);
    }

    @Test
    void twoRetriesAreThreeCallsAndTwoWaits() {
        service.fail("a");

        var result = flow(RetryCases_TwiceFlow::new, new Twice(service)).run();

        assertFailed(result.answer(), Reason.RETRIES_EXHAUSTED);
        assertThat(result.answer().attempts()).isEqualTo(3);
        assertCalls("a", "a", "a");
        assertWaitsInSeconds(1, 2);
    }

    @Test
    void theFailureKeepsTheLastExceptionAndTheEarlierOnes() {
        service.fail("a");

        var failure =
                failure(flow(RetryCases_TwiceFlow::new, new Twice(service)).run());

        assertThat(text(failure.getCause())).isEqualTo("IOException: a #3");
        assertThat(Stream.of(failure.getSuppressed()).map(Cases::text))
                .containsExactly("IOException: a #1", "IOException: a #2")
                .inOrder();
        assertThat(failure.getCause().getSuppressed()).isEmpty();
    }

    @Test
    void uncheckedExceptionsAreRetriedToo() {
        service.raise("a", new IllegalStateException(), new NullPointerException());

        assertThat(flow(RetryCases_TwiceFlow::new, new Twice(service)).run().succeeded())
                .isTrue();
    }

    record Many(Service service) {
        @Step
        @Retry(max = 12, backoff = @Backoff(initial = "0s"))
        String answer() throws Exception {
            return service.call("a");
        }
    }

    @Test
    void onlyEightEarlierExceptionsAreKept() {
        service.fail("a");

        var failure = failure(flow(RetryCases_ManyFlow::new, new Many(service)).run());

        assertThat(failure.attempts()).isEqualTo(13);
        assertThat(failure.getSuppressed()).hasLength(8);
        assertWaitsInSeconds();
    }

    @Retry(max = 1, abortOn = IllegalStateException.class, backoff = @Backoff(initial = "7s", jitter = Jitter.NONE))
    record Defaults(Service service) {
        @Step(optional = true)
        String inherits() throws Exception {
            return service.call("inherits");
        }

        @Step(optional = true)
        @Retry(max = 2, backoff = @Backoff(jitter = Jitter.NONE))
        String own() throws Exception {
            return service.call("own");
        }

        @Step(optional = true)
        @Retry(max = 0)
        String never() throws Exception {
            return service.call("never");
        }
    }

    @Test
    void theClassGivesTheDefaultAndAStepsOwnReplacesItWhole() {
        service.fail("inherits");
        service.raise("own", new IllegalStateException(), new IllegalStateException());

        var result = flow(RetryCases_DefaultsFlow::new, new Defaults(service)).run();

        assertThat(result.inherits().attempts()).isEqualTo(2);
        assertThat(result.own().value()).isEqualTo("OWN");
        assertWaitsInSeconds(7, 1, 2);
    }

    @Test
    void zeroRetriesAreOneCall() {
        service.fail("never");

        var result = flow(RetryCases_DefaultsFlow::new, new Defaults(service)).run();

        assertThat(result.never().status()).isEqualTo(Status.FAILED);
        assertThat(service.count("never")).isEqualTo(1);
        assertWaitsInSeconds();
    }

    @Workflow(input = Items.class)
    record PerItem(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(max = 2, backoff = @Backoff(jitter = Jitter.NONE))
        String done(String item) throws Exception {
            return service.call(item);
        }
    }

    @Test
    void onALoopEachItemStartsAfresh() {
        service.failFirst(2, "a");
        service.fail("c");
        service.failFirst(1, "d");

        var result = flow(RetryCases_PerItemFlow::new, new PerItem(service)).run(Items.of("a", "b", "c", "d"));

        assertThat(result.done().results().stream().map(item -> item.attempts() + " " + item.reason()))
                .containsExactly("3 COMPLETED", "1 COMPLETED", "3 RETRIES_EXHAUSTED", "2 COMPLETED")
                .inOrder();
        assertThat(result.done().attempts()).isEqualTo(9);
        assertThat(Stream.of(failure(result).getSuppressed()).map(Throwable::getMessage))
                .containsExactly("c #1", "c #2");
        assertWaitsInSeconds(1, 2, 1, 2, 1);
    }

    @Test
    void nothingPassesBetweenEightRunsOfOneFlow() {
        var flow = flow(RetryCases_PerItemFlow::new, new PerItem(service));
        service.meet(IntStream.range(0, 8).mapToObj(run -> "meet" + run).toArray(String[]::new));
        IntStream.range(0, 8).forEach(run -> service.failFirst(run % 3, "own" + run));

        var runs = IntStream.range(0, 8)
                .mapToObj(run -> flow.start(Items.of("meet" + run, "own" + run)))
                .toList();

        for (int run = 0; run < 8; run++) {
            var done = runs.get(run).result().get().done();
            assertThat(done.values()).containsExactly("MEET" + run, "OWN" + run).inOrder();
            assertThat(done.attempts()).isEqualTo(2 + run % 3);
        }
    }
}
