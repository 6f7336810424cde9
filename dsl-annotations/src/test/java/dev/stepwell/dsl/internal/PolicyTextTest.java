package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class PolicyTextTest {
    private final PolicyBuilder step = StepPolicy.of("Work", "step");

    @Test
    void aPlainStepHasNothingToSay() {
        assertThat(PolicyText.clauses(step.build())).isEmpty();
    }

    @Test
    void aLoopComesBeforeItsRetry() {
        step.retry(3).retryOn(IOException.class).budget(Share.percent(10));
        step.loop("comments", 1500).concurrency(8).tolerate(Share.count(0));
        assertThat(PolicyText.clauses(step.build()))
                .containsExactly(
                        "loops over at most 1,500 items of comments, 8 at once",
                        "halts at the first failure",
                        "retries up to 3 times on IOException, waiting 1s to 1m with proportional jitter, on a budget of 10%")
                .inOrder();
    }

    @Test
    void pollingNamesItsConditionAndPauses() {
        step.repeatUntil("finished", 30)
                .every(Duration.ofSeconds(2), Duration.ofSeconds(30))
                .continueAtMax();
        assertThat(PolicyText.clauses(step.build()))
                .containsExactly("repeats until finished, at most 30 times, pausing 2s to 30s", "goes on at its limit");
    }

    @Test
    void guardsAndRecoveryAreAllNamed() {
        step.optional().circuitBreaker(5, Duration.ofSeconds(30)).rateLimit(10, Duration.ofSeconds(1), 3, "api");
        step.timeout(Duration.ofMillis(250)).fallback("cached");
        step.undo(StepPolicy.of("Work", "refund").timeout(Duration.ofSeconds(1)));
        assertThat(PolicyText.clauses(step.build()))
                .containsExactly(
                        "may fail without ending the run",
                        "stops calling for 30s after 5 failures in a row",
                        "keeps to 10/s in bursts of 3, shared as api",
                        "times out after 250ms",
                        "falls back to cached",
                        "is undone by refund (which times out after 1s)");
    }

    @Test
    void onlyOneIsSingular() {
        assertThat(PolicyText.count(1, "call")).isEqualTo("1 call");
        assertThat(PolicyText.count(0, "call")).isEqualTo("0 calls");
    }

    @Test
    void numbersAreGroupedInThousands() {
        Seeded.forAll(random -> {
            long number = random.nextLong(Long.MAX_VALUE) >> random.nextInt(63);
            assertThat(PolicyText.number(number)).isEqualTo(String.format(Locale.ROOT, "%,d", number));
        });
    }
}
