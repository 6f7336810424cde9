package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;

/** {@code @Fallback}. */
abstract class FallbackCases extends Cases {
    record Single(Service service) {
        @Step
        @Retry(max = 1, abortOn = UncheckedIOException.class)
        @Fallback(value = "cached", on = IOException.class)
        String price() throws Exception {
            return service.call("live");
        }

        String cached(Exception error) throws Exception {
            return service.call("cached") + " after " + error.getMessage();
        }
    }

    private Outcome<String> price() {
        return flow(FallbackCases_SingleFlow::new, new Single(service)).run().price();
    }

    @Test
    void aFallbackRunsOnceRetryingHasEndedAndGetsTheLastException() {
        service.fail("live");

        var price = price();

        assertEnded(price, Status.SUCCEEDED, Reason.FALLBACK);
        assertThat(price.value()).isEqualTo("CACHED after live #2");
        assertThat(price.attempts()).isEqualTo(2);
        assertCalls("live", "live", "cached");
    }

    @Test
    void aCallThatRecoversNeedsNoFallback() {
        service.failFirst(1, "live");

        assertSucceeded(price(), Reason.COMPLETED);
        assertCalls("live", "live");
    }

    @Test
    void onIsMatchedAlongTheCauseChainAlsoAfterAnAbort() {
        service.raise("live", new UncheckedIOException("wrapped", new IOException()));

        assertThat(price().value()).isEqualTo("CACHED after wrapped");
        assertCalls("live", "cached");
    }

    @Test
    void anExceptionThatOnDoesNotAllowStaysAFailure() {
        service.raise("live", new IOException(), new IllegalStateException());

        assertFailed(price(), Reason.RETRIES_EXHAUSTED);
        assertCalls("live", "live");
    }

    @Test
    void aFallbackThatThrowsFailsTheStepUnretried() {
        service.fail("live", "cached");

        var price = price();

        assertFailed(price, Reason.HELPER_FAILED);
        assertThat(errorOf(price)).isEqualTo("IOException: cached #1");
        assertCalls("live", "live", "cached");
    }

    @Workflow(input = Items.class)
    record Looped(Service service) {
        @Step
        @Loop(items = "items", tolerate = "0", until = "isEnd")
        @Retry(max = 1, whenResult = "isBad", budget = "1")
        @Timeout("500ms")
        @Fallback("spare")
        String done(String item, @Index int index) throws Exception {
            return service.call(item);
        }

        boolean isBad(String value) {
            return value.equals("BAD");
        }

        boolean isEnd(String value) {
            return value.startsWith("end");
        }

        String spare(Exception error, String item, @Index int index) {
            return item + index + (type(error).equals("TimeoutException") ? " timed out" : "");
        }
    }

    private LoopResult<String, String> looped(String... items) {
        return flow(FallbackCases_LoopedFlow::new, new Looped(service))
                .run(Items.of(items))
                .done();
    }

    @Test
    void inALoopEachItemFallsBackAloneAndCountsAsASuccess() {
        service.fail("b", "d");

        var done = looped("a", "b", "c", "d");

        assertThat(done.succeeded()).isTrue();
        assertThat(done.values()).containsExactly("A", "b1", "C", "d3").inOrder();
        assertThat(done.errors()).isEmpty();
        assertThat(done.results().stream().map(ItemResult::reason))
                .containsExactly(Reason.COMPLETED, Reason.FALLBACK, Reason.COMPLETED, Reason.FALLBACK)
                .inOrder();
    }

    @Test
    void aValueStillRejectedAndATimeoutFallBackToo() {
        service.hangFirst(1, "slow");

        assertThat(looped("bad", "slow").values())
                .containsExactly("bad0", "slow1 timed out")
                .inOrder();
    }

    @Test
    void untilTestsAFallbacksValue() {
        service.fail("end");

        assertThat(looped("end", "b").values()).containsExactly("end0");
    }
}
