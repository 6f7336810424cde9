package dev.stepwell.report;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.stepwell.runtime.StepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What gets into the file. */
class TimelineTest {
    private static final Scoring.Input SECRETS = Scoring.of("fine secret", "broken secret", "fine");

    @Test
    void holdsNoItemResultOrMessageByDefault() {
        String page = pageOf(new Timeline(), SECRETS);

        assertThat(page).contains("java.io.IOException");
        assertThat(page).doesNotContain("secret");
    }

    @Test
    void messagesAndValuesAreAskedForSeparately() {
        String messages = pageOf(Timeline.builder().showMessages().build(), SECRETS);
        String values = pageOf(Timeline.builder().showValues().build(), SECRETS);

        assertThat(messages).contains("cannot score broken secret");
        assertThat(messages).doesNotContain("fine secret");
        assertThat(values).contains("score of fine secret");
        assertThat(values).doesNotContain("cannot score");
    }

    @Test
    void aStepExceptionOfTheUsersIsHiddenToo() {
        Timeline timeline = new Timeline();
        Scoring.flow(timeline, comment -> {
                    throw new StepException(comment) {};
                })
                .tryRun(SECRETS);

        assertThat(timeline.toHtml()).doesNotContain("secret");
    }

    @Test
    void longTextsAreCut() {
        String page = pageOf(Timeline.builder().showValues().build(), Scoring.of("x".repeat(1_000_000)));

        assertThat(page.length()).isLessThan(50_000);
    }

    @Test
    void neverKeepsMoreThanItsLimit() {
        for (int limit : new int[] {1, 7, 100, 1000}) {
            Timeline timeline = Timeline.builder().limit(limit).build();
            ScoringFlow flow = Scoring.flow(timeline);
            for (int run = 0; run < 20; run++) {
                flow.run(Scoring.mixed(run * 5));
            }

            assertThat(timeline.toHtml().split("\\{\"kind\":", -1).length - 1).isIn(Range.closed(limit / 2, limit));
        }
    }

    @Test
    void keepsABoundedNumberOfCauses() {
        Timeline timeline = Timeline.builder().showMessages().limit(10).build();
        List<String> comments =
                IntStream.range(0, 1500).mapToObj(i -> "flaky " + i).toList();

        assertThat(pageOf(timeline, new Scoring.Input(comments)).split("cannot score", -1))
                .hasLength(1001);
    }

    @Test
    void canBeWrittenDuringARun() {
        Timeline timeline = new Timeline();
        AtomicReference<String> page = new AtomicReference<>();
        Scoring.flow(timeline, comment -> page.set(timeline.toHtml())).run(Scoring.of("fine"));

        assertThat(page.get()).contains("\"status\":\"UNFINISHED\"");
        assertThat(timeline.toHtml()).doesNotContain("\"status\":\"UNFINISHED\"");
    }

    @Test
    void writesAfterACancelledRunAndMakesTheFolder(@TempDir Path folder) throws IOException {
        Timeline timeline = new Timeline();
        Path file = folder.resolve("reports/today.html");
        Scoring.flow(timeline, comment -> Thread.currentThread().interrupt()).tryRun(Scoring.of("fine"));
        try {
            timeline.writeHtml(file);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }

        assertThat(Files.readString(file)).contains("\"status\":\"CANCELLED\"");
    }

    @Test
    void refusesALimitOutOfRange() {
        assertThat(assertThrows(
                        IllegalArgumentException.class, () -> Timeline.builder().limit(0)))
                .hasMessageThat()
                .isEqualTo("a timeline's limit must be from 1 to 1000000, not 0");
    }

    private static String pageOf(Timeline timeline, Scoring.Input input) {
        Scoring.flow(timeline).tryRun(input);
        return timeline.toHtml();
    }
}
