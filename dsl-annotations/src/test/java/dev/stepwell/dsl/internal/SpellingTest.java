package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTest {
    private static final List<String> KEYS = List.of("id", "comments", "sentiments", "jobId");

    @Test
    void caseAndSpacesDoNotMatter() {
        assertThat(Spelling.normalize("\t1\u00a0 MINUTE\r\n")).isEqualTo("1 minute");
    }

    @ParameterizedTest
    @CsvSource({"coments, comments", "commnets, comments", "jobid, jobId", "ID, id", "sentiment, sentiments"})
    void suggestsWhatWasMeant(String typed, String meant) {
        assertThat(Spelling.nearMiss(typed, KEYS)).hasValue(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x", "it", "customer", "items"})
    void suggestsNothingFarOff(String typed) {
        assertThat(Spelling.nearMiss(typed, KEYS)).isEmpty();
        assertThat(Spelling.nearest(typed, KEYS)).isPresent();
    }

    @Test
    void oneSlipIsAlwaysANearMiss() {
        Seeded.forAll(random -> {
            String key = Seeded.pick(random, "comments", "sentiments", "jobId");
            StringBuilder typed = new StringBuilder(key);
            int at = random.nextInt(key.length() - 1);
            switch (random.nextInt(4)) {
                case 0 -> typed.deleteCharAt(at);
                case 1 -> typed.insert(at, 'x');
                case 2 -> typed.setCharAt(at, 'x');
                default -> typed.deleteCharAt(at).insert(at + 1, key.charAt(at));
            }
            assertThat(Spelling.nearMiss(typed.toString(), KEYS)).hasValue(key);
        });
    }
}
