package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DurationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            250ms                 | PT0.25S
            1.5s                  | PT1.5S
            .5 Sec                | PT0.5S
            1h30m                 | PT1H30M
            ' 1 HOUR  30 minutes' | PT1H30M
            2\u00a0days           | PT48H
            0s                    | PT0S
            PT2S                  | PT2S
            ' pt 1m '             | PT1M
            0.0000001ms           | PT0.000000001S
            """)
    void readsWhatPeopleType(String text, Duration expected) {
        assertThat(Durations.parse(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            500     | write "500ms" or "500s"
            ''      | not a number with a unit
            1h30    | not a number with a unit
            1,5s    | not a number with a unit
            -1s     | cannot be negative
            PT-1S   | out of range
            36501d  | out of range
            2 weeks | "weeks" is not a unit
            1s 2sec | the unit "s" twice
            P1M     | not ISO-8601 in days or less
            """)
    void saysWhatIsWrong(String text, String fault) {
        assertThat(assertThrows(IllegalArgumentException.class, () -> Durations.parse(text)))
                .hasMessageThat()
                .contains(fault);
    }

    @ParameterizedTest
    @CsvSource({"PT0S, 0s", "PT0.25S, 250ms", "PT1.5S, 1.5s", "PT90M, 1h30m", "PT24H1S, 1d1s"})
    void writesTheShortForm(Duration duration, String text) {
        assertThat(Durations.format(duration)).isEqualTo(text);
    }

    @Test
    void readsBackEveryDurationInBothSpellings() {
        Seeded.forAll(random -> {
            Duration duration = Seeded.duration(random);
            assertThat(Durations.parse(Durations.format(duration))).isEqualTo(duration);
            assertThat(Durations.parse(duration.toString())).isEqualTo(duration);
        });
    }

    @Test
    void anyTextIsReadOrRefused() {
        Seeded.readsBackOrRefuses(Durations::parse, Durations::format);
    }
}
