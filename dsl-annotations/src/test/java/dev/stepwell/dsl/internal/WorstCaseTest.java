package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Jitter;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorstCaseTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @Test
    void stepsAddUp() {
        List<StepPolicy> steps = List.of(
                retrying(3).loop("comments", 500).build(),
                step().build(),
                step().repeatUntil("finished", 30).every(Duration.ofSeconds(2)).build());
        List<WorstCase> shares = steps.stream()
                .map(step -> WorstCase.ofStep(step, WorstCase.NONE))
                .toList();
        assertThat(WorstCase.ofFlow(steps, shares)).isEqualTo(worst(500 * 4 + 1 + 30, 500 * (1 + 2 + 4) + 29 * 2));
    }

    @Test
    void ofTwoBranchesTheWorseCounts() {
        List<StepPolicy> pair = List.of(
                step().when("big").build(), step().unless("big").otherwise().build());
        assertThat(WorstCase.ofFlow(pair, List.of(worst(5, 1), worst(2, 9)))).isEqualTo(worst(5, 9));
    }

    @Test
    void aBudgetBoundsTheRetriesOfAllItems() {
        assertThat(alone(retrying(3).loop("items", 500).budget(Share.percent(10))))
                .isEqualTo(worst(550, 16 * 7 + 1 + 2));
    }

    @Test
    void aHintMayAskForTheCapEveryTime() {
        assertThat(alone(retrying(3).retryAfter("hint"))).isEqualTo(worst(4, 3 * 60));
    }

    @Test
    void withinBoundsEachItem() {
        assertThat(alone(retrying(9).loop("items", 10).within(Duration.ofSeconds(5))))
                .isEqualTo(worst(100, 50));
    }

    @Test
    void anUndoAddsItsWaitsButNoCalls() {
        assertThat(alone(step().loop("items", 10).undo(retrying(2)))).isEqualTo(worst(10, 30));
    }

    @Test
    void eachAttemptOfASubflowIsOneCallAndOneChildRun() {
        assertThat(WorstCase.ofStep(retrying(1).loop("items", 10).build(), worst(7, 3)))
                .isEqualTo(worst(20 * 8, 20 * 3 + 10));
    }

    @Test
    void hugeBoundsSaturate() {
        StepPolicy huge =
                retrying(Integer.MAX_VALUE).loop("items", Integer.MAX_VALUE).build();
        WorstCase nested = WorstCase.ofStep(huge, WorstCase.ofStep(huge, WorstCase.NONE));
        assertThat(nested).isEqualTo(new WorstCase(Long.MAX_VALUE, Long.MAX_VALUE));
        assertThat(nested.waitTime().toSeconds()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void equalsACountOfEveryCallAndWait() {
        Seeded.forAll(random -> {
            BackoffPolicy backoff = Seeded.backoff(random);
            int items = random.nextInt(1, 12);
            int retries = random.nextInt(12);
            int budget = random.nextInt(150);
            long calls = items;
            BigInteger waits = BigInteger.ZERO;
            for (int spent = 0; spent < Math.min(budget, items * retries); spent++) {
                calls++;
                waits = waits.add(BigInteger.valueOf(backoff.longest(spent % retries)));
            }
            PolicyBuilder step = step().loop("items", items)
                    .retry(retries)
                    .backoff(backoff.initial(), backoff.multiplier(), backoff.max(), backoff.jitter())
                    .budget(Share.count(budget));
            assertThat(alone(step))
                    .isEqualTo(new WorstCase(
                            calls, waits.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue()));
        });
    }

    private static PolicyBuilder step() {
        return StepPolicy.of("Work", "step");
    }

    private static PolicyBuilder retrying(int max) {
        return step().retry(max).backoff(SECOND, 2, Duration.ofMinutes(1), Jitter.NONE);
    }

    private static WorstCase alone(PolicyBuilder step) {
        return WorstCase.ofStep(step.build(), WorstCase.NONE);
    }

    private static WorstCase worst(long calls, long seconds) {
        return new WorstCase(calls, SECOND.multipliedBy(seconds).toNanos());
    }
}
