package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RepeatResult;
import dev.stepwell.runtime.Status;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** {@code @Until}: polling and paging. */
abstract class UntilCases extends Cases {
    record Job(int doneAt) {}

    @Workflow(input = Job.class)
    record Polling(Service service) {
        @Step
        @Until(value = "finished", max = 5, every = "2s")
        int polls() throws Exception {
            return service.next("poll");
        }

        boolean finished(int number, int doneAt) {
            return number >= doneAt;
        }

        @Step
        String after(int polls) {
            return "after " + polls;
        }
    }

    private UntilCases_PollingFlow.Result poll(int doneAt) {
        return flow(UntilCases_PollingFlow::new, new Polling(service)).run(new Job(doneAt));
    }

    @Test
    void thereIsNoPauseBeforeTheFirstCallOrAfterTheLast() {
        var result = poll(1);

        assertSucceeded(result.polls(), Reason.CONDITION_MET);
        assertThat(result.polls().iterations()).isEqualTo(1);
        assertWaitsInSeconds();
    }

    @Test
    void doneOnTheLastAllowedPollIsANormalExit() {
        var result = poll(5);

        assertThat(result.polls().exitedNormally()).isTrue();
        assertThat(result.polls().iterations()).isEqualTo(5);
        assertThat(result.polls().attempts()).isEqualTo(5);
        assertThat(result.after().value()).isEqualTo("after 5");
        assertWaitsInSeconds(2, 2, 2, 2);
    }

    @Test
    void doneOnePollTooLateFailsAndKeepsTheLastValue() {
        var result = poll(6);

        assertFailed(result.polls(), Reason.MAX_ITERATIONS);
        assertThat(result.polls().exitedNormally()).isFalse();
        assertThat(result.polls().value()).isEqualTo(5);
        assertThat(service.count("poll")).isEqualTo(5);
        assertNotRun(result.after());
        assertWaitsInSeconds(2, 2, 2, 2);
    }

    @Test
    void aCallThatFailsFailsTheStep() {
        service.on("poll", number -> {
            if (number == 4) {
                throw new IOException("gone");
            }
        });

        var result = poll(5);

        assertFailed(result.polls(), Reason.CALL_FAILED);
        assertThat(result.polls().exitedNormally()).isFalse();
        assertThat(failure(result).index()).hasValue(3);
        assertThat(errorOf(result.polls())).isEqualTo("IOException: gone");
        assertWaitsInSeconds(2, 2, 2);
    }

    record Patient() {
        @Step
        @Until(value = "never", max = 7, every = "1s", upTo = "10s", onMax = OnMax.CONTINUE)
        int polls(@Index int index) {
            return index;
        }

        boolean never(int value) {
            return false;
        }

        @Step
        String after(RepeatResult<Integer> polls) {
            return polls.value() + " " + polls.iterations() + " " + polls.exitedNormally();
        }
    }

    @Test
    void withUpToThePauseDoubles() {
        flow(UntilCases_PatientFlow::new, new Patient()).run();

        assertWaitsInSeconds(1, 2, 4, 8, 10, 10);
    }

    @Test
    void onMaxContinueSucceedsWithoutANormalExit() {
        var result = flow(UntilCases_PatientFlow::new, new Patient()).run();

        assertEnded(result.polls(), Status.SUCCEEDED, Reason.MAX_ITERATIONS);
        assertThat(result.after().value()).isEqualTo("6 7 false");
    }

    record Page(int number, boolean last) {}

    record Paging(Service service) {
        @Step
        @Until(value = "isLast", collect = true)
        @Retry(max = 1, backoff = @Backoff(jitter = Jitter.NONE))
        Page pages(@Previous Optional<Page> previous) throws Exception {
            int number = previous.map(page -> page.number() + 1).orElse(1);
            service.call("page " + number);
            return new Page(number, number == 5);
        }

        boolean isLast(Page page) {
            return page.last();
        }

        @Step
        @Loop(items = "pages")
        int numbers(Page page) {
            return page.number();
        }
    }

    @Test
    void collectGathersEveryPage() {
        var result = flow(UntilCases_PagingFlow::new, new Paging(service)).run();

        assertThat(result.numbers().values()).containsExactly(1, 2, 3, 4, 5).inOrder();
        assertThat(result.pages().value()).isEqualTo(new Page(5, true));
        assertWaitsInSeconds();
    }

    @Test
    void eachIterationHasItsOwnRetriesAndTheSamePrevious() {
        service.failFirst(1, "page 2");
        service.failFirst(1, "page 4");

        var result = flow(UntilCases_PagingFlow::new, new Paging(service)).run();

        assertThat(result.pages().iterations()).isEqualTo(5);
        assertThat(result.pages().attempts()).isEqualTo(7);
        assertCalls("page 1", "page 2", "page 2", "page 3", "page 4", "page 4", "page 5");
        assertWaitsInSeconds(1, 1);
    }

    @Test
    void pagesFetchedBeforeAFailureAreKept() {
        service.fail("page 5");

        var result = flow(UntilCases_PagingFlow::new, new Paging(service)).run();

        assertFailed(result.pages(), Reason.RETRIES_EXHAUSTED);
        assertThat(result.pages().values().stream().map(Page::number))
                .containsExactly(1, 2, 3, 4)
                .inOrder();
    }

    @Workflow(input = Job.class)
    record Seeded() {
        @Step
        @Until(value = "big", from = "doneAt", collect = true)
        int doubled(@Previous int previous) {
            return 2 * previous;
        }

        boolean big(int value) {
            return value > 10;
        }
    }

    @Test
    void untilCallsOnceEvenIfFromMeetsTheCondition() {
        var result = flow(UntilCases_SeededFlow::new, new Seeded()).run(new Job(50));

        assertThat(result.doubled().values()).containsExactly(50, 100).inOrder();
        assertThat(result.doubled().iterations()).isEqualTo(1);
    }
}
