package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.runtime.FlowException;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What failures and results say about themselves, to the letter. */
class MessageTest extends LocalCases {
    @Nodes
    record Steps(Service service) {
        @Step
        @Loop(items = "items")
        String all(String item) throws Exception {
            return service.call(item);
        }

        @Step
        @Loop(items = "items", tolerate = "1")
        String most(String item) throws Exception {
            return service.call(item);
        }

        @Step
        @Retry(retryAfter = "hint", backoff = @Backoff(max = "30s"))
        String hinted() throws Exception {
            return service.call("x");
        }

        Optional<Duration> hint(Exception error) {
            return Optional.of(Duration.ofHours(1));
        }

        @Step(when = "wanted")
        @Until("done")
        @Retry(max = 0, whenResult = "done")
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

    private Steps steps() {
        service.fail("x");
        return new Steps(service);
    }

    private static String message(Runnable run) {
        return assertThrows(FlowException.class, run::run).getMessage();
    }

    @Test
    void aLoopSaysHowManyItemsFailedAndWhyTheFirstDid() {
        assertThat(message(() -> new MessageTest_StepsNodes.AllNode(steps()).run(List.of("x", "a", "x"))))
                .isEqualTo("Steps.all failed at index 0 after 1 attempt: 2 of 3 items failed;"
                        + " for this one, the call failed (java.io.IOException)");
    }

    @Test
    void aLoopSaysThatThisIsMoreThanItTolerates() {
        assertThat(message(() -> new MessageTest_StepsNodes.MostNode(steps()).run(List.of("a", "x", "x", "b"))))
                .contains(": 2 of 4 items failed, which is more than it tolerates;");
    }

    @Test
    void aHintThatIsTooLongNamesTheLimit() {
        assertThat(message(() -> new MessageTest_StepsNodes.HintedNode(steps()).run()))
                .isEqualTo("Steps.hinted failed after 1 attempt:"
                        + " retryAfter asked for more than the backoff's max of 30s (java.io.IOException)");
    }

    @Test
    void aHelperThatThrowsIsAmongThoseNamed() {
        service.fail("wanted");

        assertThat(message(() -> new MessageTest_StepsNodes.PolledNode(steps()).run()))
                .isEqualTo(
                        "Steps.polled failed before any call: the helper 'wanted' or 'done' threw (java.io.IOException)");
    }

    @Test
    void resultsDescribeThemselvesWithoutTheirValues() {
        var most = new MessageTest_StepsNodes.MostNode(steps()).tryRun(List.of("secret", "x"));
        var polls = new UntilCases_PollingFlow.PollsNode(new UntilCases.Polling(service), options.build()).tryRun(3);
        var plain = new RunIdTest_PlainFlow.AnswerNode(new RunIdTest.Plain(service));

        assertThat(most.toString())
                .isEqualTo("2 items (1 failed), SUCCEEDED after 2 attempts: failed items were tolerated");
        assertThat(most.errors().get(0).toString())
                .isEqualTo("item 1 FAILED after 1 attempt: the call failed (java.io.IOException)");
        assertThat(polls.toString()).isEqualTo("3 iterations, SUCCEEDED after 3 attempts: its condition ended it");
        assertThat(plain.tryRun().toString()).isEqualTo("SUCCEEDED after 1 attempt: it completed");
        service.fail("a");
        assertThat(plain.tryRun().toString())
                .isEqualTo("FAILED after 1 attempt: the call failed (java.io.IOException)");
    }

    @Test
    void aPollThatNeverHadAValueSaysWhy() {
        service.fail("poll");
        var polled = new MessageTest_StepsNodes.PolledNode(steps()).tryRun();

        assertThat(assertThrows(NoSuchElementException.class, polled::value))
                .hasMessageThat()
                .isEqualTo("there is no value: no retry is left");
    }

    @Test
    void aTimeoutKeepsWhatTheCallThrewWhenItWasInterrupted() {
        service.hangFirst(Integer.MAX_VALUE, "a");

        var outcome = new NestedTimeoutTest_TimedNodes.OuterNode(new NestedTimeoutTest.Timed(), options.build())
                .tryRun(() -> service.call("a"));

        assertThat(Stream.of(outcome.error().orElseThrow().getSuppressed()).map(Cases::type))
                .containsExactly("InterruptedException");
    }
}
