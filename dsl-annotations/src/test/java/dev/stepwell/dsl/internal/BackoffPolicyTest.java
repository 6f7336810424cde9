package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Jitter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackoffPolicyTest {
    @ParameterizedTest
    @CsvSource({
        "NONE, 2, 4, 4", "NONE, 200, 60, 60",
        "PROPORTIONAL, 2, 2, 6", "PROPORTIONAL, 200, 30, 60",
        "FULL, 2, 0, 4", "FULL, 200, 0, 60",
        "ADDITIVE, 2, 4, 8", "ADDITIVE, 200, 60, 120"
    })
    void doublingFromOneSecondToAMinute(Jitter jitter, int retry, long shortest, long longest) {
        BackoffPolicy backoff = new BackoffPolicy(Duration.ofSeconds(1), 2, Duration.ofMinutes(1), jitter);
        assertThat(Duration.ofNanos(backoff.shortest(retry))).isEqualTo(Duration.ofSeconds(shortest));
        assertThat(Duration.ofNanos(backoff.longest(retry))).isEqualTo(Duration.ofSeconds(longest));
    }

    @Test
    void waitsNeverOverflowShrinkOrPassTheCap() {
        Seeded.forAll(random -> {
            BackoffPolicy backoff = Seeded.backoff(random);
            int retry = random.nextInt(Integer.MAX_VALUE) >> random.nextInt(31);
            long cap = backoff.max().toNanos() * (backoff.jitter() == Jitter.ADDITIVE ? 2 : 1);
            long floor = backoff.jitter() == Jitter.FULL || backoff.initial().isZero() ? 0 : 1;
            assertThat(List.of(floor, backoff.shortest(retry), backoff.longest(retry), backoff.longest(retry + 1), cap))
                    .isInOrder();
        });
    }
}
