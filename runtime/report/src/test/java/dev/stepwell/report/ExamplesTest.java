package dev.stepwell.report;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual. */
class ExamplesTest {
    private final Scoring steps = new Scoring(new VirtualClock());
    private final Scoring.Input input = Scoring.of("fine");

    @Test
    void watchesARun(@TempDir Path folder) throws IOException {
        Timeline timeline = new Timeline();
        RunOptions options =
                RunOptions.builder().listener(new Progress()).listener(timeline).build();
        options = options.toBuilder().clock(steps.clock).build();
        new ScoringFlow(steps, options).tryRun(input);
        timeline.writeHtml(folder.resolve("timeline.html"));

        assertThat(Files.readString(folder.resolve("timeline.html"))).contains("\"calls\":3");
    }

    @Test
    void countsRetries() {
        AtomicLong retries = new AtomicLong();
        FlowListener counter = event -> {
            if (event instanceof FlowEvent.AttemptStarted attempt
                    && attempt.path().attempt() > 1) {
                retries.incrementAndGet();
            }
        };
        Scoring.flow(counter).run(Scoring.of("flaky", "flaky"));

        assertThat(retries.get()).isEqualTo(2);
    }

    @Test
    void hearsOnlyOfSetbacks() {
        List<FlowEvent> setbacks = new CopyOnWriteArrayList<>();
        FlowListener listener = FlowListener.ofSetbacks(setbacks::add);
        Scoring.flow(listener).run(Scoring.of("fine", "flaky"));

        assertThat(setbacks.stream().map(Object::getClass))
                .containsExactly(FlowEvent.AttemptEnded.class, FlowEvent.Waiting.class);
    }
}
