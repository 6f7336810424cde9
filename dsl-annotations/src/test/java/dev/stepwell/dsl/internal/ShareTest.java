package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShareTest {
    @ParameterizedTest
    @CsvSource({"10, 3, 10", "0, 500, 0", "' 5 % ', 500, 25", "29%, 100, 29", "50%, 5, 2", ".5%, 1000, 5", "300%, 7, 21"
    })
    void isACountOrAPercentageRoundedDown(String text, int items, long expected) {
        assertThat(Share.parse(text).of(items)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "%", "-1", "0.5", "1,5%", "ten", "1e3", "99999999999"})
    void refusesAllElseWithExamples(String text) {
        assertThat(assertThrows(IllegalArgumentException.class, () -> Share.parse(text)))
                .hasMessageThat()
                .contains("such as \"5%\"");
    }

    @Test
    void percentagesAgreeWithWholeNumberArithmetic() {
        Seeded.forAll(random -> {
            int tenths = random.nextInt(1001);
            int items = random.nextBoolean() ? 1000 * random.nextInt(100) : random.nextInt(Integer.MAX_VALUE);
            Share share = Share.parse(tenths / 10 + "." + tenths % 10 + "%");
            assertThat(share.of(items)).isEqualTo((long) items * tenths / 1000);
        });
    }

    @Test
    void anyTextIsReadOrRefused() {
        Seeded.readsBackOrRefuses(Share::parse, Share::toString);
    }
}
