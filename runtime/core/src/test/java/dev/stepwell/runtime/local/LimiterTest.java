package dev.stepwell.runtime.local;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.Rate;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LimiterTest {
    @Test
    void noStretchOfTimeHoldsMoreThanTheRateAndOneBurst() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            LimitPolicy policy = new LimitPolicy(
                    new Rate(1 + random.nextInt(50), Duration.ofSeconds(1)), 1 + random.nextInt(5), null);
            long interval = policy.rate().intervalNanos();
            Limiter limiter = new Limiter(policy);
            long[] starts = new long[60];
            long now = 0;
            for (int i = 0; i < starts.length; i++) {
                now += random.nextBoolean() ? 0 : random.nextLong(4 * interval);
                starts[i] = limiter.reserve(now, Timekeeper.NEVER);
                assertThat(starts[i]).isAtLeast(now);
                for (int j = 0; j < i; j++) {
                    assertThat(starts[i] - starts[j]).isAtLeast((i - j + 1 - policy.burst()) * interval);
                }
            }
        }
    }

    @Test
    void turnsThatAreGivenBackAreUsedAgainOnlyOnceNoLaterOneIsHeld() {
        Limiter limiter = new Limiter(new LimitPolicy(new Rate(1, Duration.ofNanos(100)), 2, null));
        for (long turn : new long[] {0, 0, 100, 200, 300}) {
            assertThat(limiter.reserve(0, Timekeeper.NEVER)).isEqualTo(turn);
        }

        limiter.giveBack(200, 0);
        assertThat(limiter.reserve(0, 0)).isEqualTo(400);
        limiter.giveBack(300, 0);
        assertThat(limiter.reserve(0, 0)).isEqualTo(200);
    }

    @Test
    void aTurnThatComesTooLateIsLeftForOthers() {
        Limiter limiter = new Limiter(new LimitPolicy(new Rate(1, Duration.ofNanos(100)), 1, null));

        assertThat(limiter.reserve(0, 50)).isEqualTo(0);
        assertThat(limiter.reserve(0, 50)).isEqualTo(100);
        assertThat(limiter.reserve(0, 100)).isEqualTo(100);
        assertThat(limiter.reserve(0, 500)).isEqualTo(200);
    }
}
