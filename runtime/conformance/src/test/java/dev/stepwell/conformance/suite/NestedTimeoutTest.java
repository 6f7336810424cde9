package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.runtime.Outcome;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A step with a timeout may run a node that has one too. Both interrupt one thread. */
class NestedTimeoutTest extends LocalCases {
    @Nodes
    record Timed() {
        @Step
        @Timeout("10s")
        String outer(Callable<String> body) throws Exception {
            return body.call();
        }

        @Step
        @Timeout("4s")
        @Retry(max = 2, backoff = @Backoff(initial = "1m", jitter = Jitter.NONE))
        String inner(Callable<String> body) throws Exception {
            return body.call();
        }
    }

    private Outcome<String> outer(Callable<String> body) {
        return new NestedTimeoutTest_TimedNodes.OuterNode(new Timed(), options.build()).tryRun(body);
    }

    private String inner(Callable<String> body) {
        return new NestedTimeoutTest_TimedNodes.InnerNode(new Timed(), options.build()).run(body);
    }

    private void assertTimedOutAfter(long seconds, Outcome<String> outcome) {
        assertThat(outcome.error().orElseThrow()).hasMessageThat().isEqualTo("'outer' took longer than 10s");
        assertThat(clock.elapsed()).isEqualTo(Duration.ofSeconds(seconds));
        assertCalls("a");
    }

    /** The outer timeout comes after the inner one, at the same moment, or before it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 6, 8})
    void theOuterTimeoutEndsTheInnerNode(int delay) {
        service.hangFirst(3, "a");

        assertTimedOutAfter(10, outer(() -> {
            clock.sleep(Duration.ofSeconds(delay));
            return inner(() -> service.call("a"));
        }));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 6, 8})
    void theOuterInterruptOutlivesACallThatIgnoresBoth(int delay) {
        service.on("a", number -> sleepDeafUntil(20));

        assertTimedOutAfter(20, outer(() -> {
            clock.sleep(Duration.ofSeconds(delay));
            return inner(() -> service.call("a"));
        }));
    }

    @Test
    void anOuterInterruptThatWasDealtWithIsNotSentAgain() {
        service.hangFirst(1, "a");

        var outcome = outer(() -> {
            sleepDeafUntil(11);
            Thread.interrupted();
            return inner(() -> service.call("a"));
        });

        assertThat(errorOf(outcome)).startsWith("TimeoutException");
        assertCalls("a", "a");
    }

    /** Like a read from a socket, it goes on through interrupts and leaves the flag set. */
    private void sleepDeafUntil(long second) {
        boolean interrupted = false;
        for (Duration end = Duration.ofSeconds(second); clock.elapsed().compareTo(end) < 0; ) {
            try {
                clock.sleep(end.minus(clock.elapsed()));
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
