package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RateTest {
    @ParameterizedTest
    @CsvSource({
        "10/s, 10, PT1S",
        "' 100 / Minute ', 100, PT1M",
        "5/2min, 5, PT2M",
        "1/ms, 1, PT0.001S",
        "3/PT2S, 3, PT2S"
    })
    void readsCallsPerUnitOrDuration(String text, int calls, Duration per) {
        assertThat(Rate.parse(text)).isEqualTo(new Rate(calls, per));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10", "/s", "0/s", "1/0s", "0.5/s", "10/5", "10/week", "9999999999/s"})
    void refusesWhatIsNoRate(String text) {
        assertThrows(IllegalArgumentException.class, () -> Rate.parse(text));
    }

    @Test
    void theIntervalIsTheShortestThatKeepsToTheRate() {
        Seeded.forAll(random -> {
            Rate rate =
                    new Rate(random.nextInt(1, 100_000), Seeded.duration(random).plusNanos(1));
            assertThat(rate.intervalNanos() * rate.calls()).isAtLeast(rate.per().toNanos());
            assertThat((rate.intervalNanos() - 1) * rate.calls())
                    .isLessThan(rate.per().toNanos());
            assertThat(Rate.parse(rate.toString())).isEqualTo(rate);
        });
    }

    @Test
    void anyTextIsReadOrRefused() {
        Seeded.readsBackOrRefuses(
                text -> Rate.parse("7/" + text), rate -> rate.toString().substring("7/".length()));
    }
}
