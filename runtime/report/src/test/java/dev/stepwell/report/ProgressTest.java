package dev.stepwell.report;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);

    @Test
    void offATerminalItPrintsAFewLines() {
        Scoring.flow(Progress.lines(out)).run(Scoring.mixed(100));

        assertThat(screen()).hasSize(5);
        assertThat(screen().get(1)).matches("Scoring.score: 50 of 100 done, 1 failed, \\d+ retries, about \\d+s left");
        assertThat(screen().get(3)).matches("Scoring.score: 100 of 100 done, 2 failed, 14 retries, in \\d+s");
        assertThat(screen().get(4)).isEqualTo("Scoring.poll: 3 iterations, 0 failed, 0 retries, in 4s");
        assertThat(bytes.toString(StandardCharsets.UTF_8)).doesNotContainMatch("\r[^\n]|\u001b|comment");
    }

    @Test
    void aQuickLoopPrintsOneLine() {
        Scoring.flow(Progress.lines(out)).run(Scoring.of("a", "b", "c", "d"));

        assertThat(screen().get(0)).isEqualTo("Scoring.score: 4 of 4 done, 0 failed, 0 retries, in 500ms");
    }

    @Test
    void onATerminalEachLoopLeavesOneFullBar() {
        Scoring.flow(Progress.bar(out)).run(Scoring.mixed(100));

        assertThat(screen()).hasSize(2);
        assertThat(screen().get(0)).matches("score 100% \\[=+] 100/100 \\(.* / 0:00:00\\) 2 failed, 14 retries");
        assertThat(screen().get(1)).matches("poll 100% \\[=+] 3/3 \\(.*\\) 0 failed, 0 retries");
    }

    @Test
    void aBarThatEndsAtOnceStillGetsItsOwnLine() {
        ScoringFlow flow = Scoring.flow(Progress.bar(out));
        for (int run = 0; run < 100; run++) {
            flow.run(Scoring.of("fine"));
        }

        assertThat(screen()).hasSize(200);
    }

    @Test
    void saysWhyALoopStopped() {
        Scoring.flow(Progress.bar(out)).tryRun(Scoring.of("broken", "broken"));

        assertThat(screen().get(1))
                .isEqualTo("Scoring.score: 2 of 2 done, 2 failed, 4 retries, in 5s;"
                        + " stopped: more items failed than are tolerated");
    }

    @Test
    void nestedLoopsAddTheirRetriesToTheOuterOne() {
        Orders.flow(Progress.lines(out)).tryRun(new Orders.Input(List.of("a")));

        assertThat(screen()).containsExactly("Orders.ship: 1 of 1 done, 0 failed, 1 retry, in 4s");
    }

    @Test
    void closingTheBarKeepsAnInterrupt() {
        FlowListener interrupter = event -> {
            if (event instanceof FlowEvent.ItemEnded) {
                Thread.currentThread().interrupt();
            }
        };
        RunOptions options = Scoring.options(interrupter).toBuilder()
                .listener(Progress.bar(out))
                .build();

        var result = new ScoringFlow(new Scoring(options.clock()), options).tryRun(Scoring.of("fine"));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.failure().orElseThrow().reason()).isEqualTo(Reason.CANCELLED);
    }

    @Test
    void anErrorFreesTheBarForTheNextRun() {
        Progress progress = Progress.bar(out);
        ScoringFlow doomed = Scoring.flow(progress, comment -> {
            throw new LinkageError();
        });
        assertThrows(LinkageError.class, () -> doomed.run(Scoring.of("fine")));
        Scoring.flow(progress).run(Scoring.of("fine"));

        assertThat(screen().get(1)).contains("0 of 1 done");
        assertThat(screen().get(2)).startsWith("score 100%");
    }

    @Test
    void aResumedLoopCountsWhatWasDoneBefore() {
        Progress progress = Progress.lines(out);
        FlowListener fromIndexEight = event -> {
            if (!(event instanceof FlowEvent.InStep inside)
                    || inside.path().index() < 0
                    || inside.path().index() >= 8) {
                progress.on(event);
            }
        };
        Scoring.flow(fromIndexEight).run(Scoring.mixed(10));

        assertThat(screen().get(0)).startsWith("Scoring.score: 10 of 10 done, 0 failed");
    }

    /** Returns what a terminal would be left with. */
    private List<String> screen() {
        return Stream.of(bytes.toString(StandardCharsets.UTF_8).split("\r?\n"))
                .map(line -> line.substring(line.lastIndexOf('\r') + 1).strip())
                .toList();
    }
}
