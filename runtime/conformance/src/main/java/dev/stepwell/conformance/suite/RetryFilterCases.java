package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** {@code @Retry}: which failures and values are retried. */
abstract class RetryFilterCases extends Cases {
    record ByType(Service service) {
        @Step
        @Retry(
                on = {IOException.class, ArithmeticException.class},
                abortOn = FileNotFoundException.class)
        String answer() throws Exception {
            return service.call("a");
        }
    }

    private Outcome<String> byType(Exception... errors) {
        service.raise("a", errors);
        return flow(RetryFilterCases_ByTypeFlow::new, new ByType(service)).run().answer();
    }

    @Test
    void everyListedTypeAndItsSubtypesAreRetried() {
        assertThat(byType(new EOFException(), new ArithmeticException()).attempts())
                .isEqualTo(3);
    }

    @Test
    void anotherTypeEndsRetrying() {
        var answer = byType(new IOException(), new IllegalStateException("odd"));

        assertFailed(answer, Reason.NOT_RETRYABLE);
        assertThat(answer.attempts()).isEqualTo(2);
        assertThat(errorOf(answer)).isEqualTo("IllegalStateException: odd");
        assertThat(harness.waits()).hasSize(1);
    }

    @Test
    void aListedTypeWrappedTwiceIsRetried() {
        var answer = byType(new IllegalStateException(new RuntimeException(new IOException())));

        assertThat(answer.value()).isEqualTo("A");
    }

    @Test
    void abortOnWinsWhereverItIsInTheChain() {
        var answer = byType(new IOException("outer", new FileNotFoundException("inner")));

        assertFailed(answer, Reason.NOT_RETRYABLE);
        assertThat(errorOf(answer)).isEqualTo("IOException: outer");
        assertThat(text(answer.error().orElseThrow().getCause())).isEqualTo("FileNotFoundException: inner");
        assertCalls("a");
    }

    @Test
    void aCauseChainWithACycleDoesNotHang() {
        Exception first = new IllegalStateException("first");
        first.initCause(new IllegalArgumentException("second", first));

        assertFailed(byType(first), Reason.NOT_RETRYABLE);
    }

    static final class HttpException extends Exception {
        private static final long serialVersionUID = 1;
        final int status;

        HttpException(int status) {
            super("HTTP " + status);
            this.status = status;
        }
    }

    record ByCondition(Service service) {
        @Step
        @Retry(when = "passing")
        String answer() throws Exception {
            return service.call("a");
        }

        boolean passing(HttpException error) throws Exception {
            service.call("asked " + error.status);
            return error.status >= 500;
        }
    }

    private Outcome<String> byCondition(Exception... errors) {
        service.raise("a", errors);
        return flow(RetryFilterCases_ByConditionFlow::new, new ByCondition(service))
                .run()
                .answer();
    }

    @Test
    void whenSeesTheLiveExceptionAlongTheCauseChain() {
        var answer = byCondition(new RuntimeException(new HttpException(503)), new HttpException(404));

        assertFailed(answer, Reason.NOT_RETRYABLE);
        assertCalls("a", "asked 503", "a", "asked 404");
    }

    @Test
    void whenWithNoMatchingCauseIsNotCalledAndMeansNo() {
        assertFailed(byCondition(new IOException()), Reason.NOT_RETRYABLE);
        assertCalls("a");
    }

    @Test
    void whenThatThrowsFailsTheStepUnretried() {
        service.fail("asked 503");

        var answer = byCondition(new HttpException(503));

        assertFailed(answer, Reason.HELPER_FAILED);
        assertThat(errorOf(answer)).isEqualTo("IOException: asked 503 #1");
        assertCalls("a", "asked 503");
    }

    record Least(int least) {}

    @Workflow(input = Least.class)
    record ByValue(Service service) {
        @Step
        @Retry(max = 2, on = IOException.class, whenResult = "tooSmall", backoff = @Backoff(jitter = Jitter.NONE))
        int answer() throws Exception {
            return service.next("a");
        }

        boolean tooSmall(int value, int least) {
            return value < least;
        }
    }

    @Test
    void aRejectedValueIsRetriedWhateverOnSays() {
        var result =
                flow(RetryFilterCases_ByValueFlow::new, new ByValue(service)).run(new Least(3));

        assertThat(result.answer().value()).isEqualTo(3);
        assertWaitsInSeconds(1, 2);
    }

    @Test
    void aValueStillRejectedAtTheEndIsAFailure() {
        var result =
                flow(RetryFilterCases_ByValueFlow::new, new ByValue(service)).run(new Least(4));

        assertFailed(result.answer(), Reason.RETRIES_EXHAUSTED);
        assertThrows(RuntimeException.class, () -> result.answer().value());
        assertCalls("a", "a", "a");
    }
}
