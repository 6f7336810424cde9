package dev.stepwell.report;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Scores comments in virtual time. A comment's first word says how the service treats it. */
@Workflow(input = Scoring.Input.class)
class Scoring {
    record Input(List<String> comments) {}

    final FlowClock clock;
    Consumer<String> onCall = comment -> {};

    Scoring(FlowClock clock) {
        this.clock = clock;
    }

    /** Every tenth comment fails once, and every fiftieth always. */
    static Input mixed(int size) {
        return new Input(IntStream.range(0, size)
                .mapToObj(i -> (i % 50 == 5 ? "broken" : i % 10 == 2 ? "flaky" : "fine") + " comment " + i)
                .toList());
    }

    static Input of(String... comments) {
        return new Input(List.of(comments));
    }

    static ScoringFlow flow(FlowListener listener) {
        return flow(listener, comment -> {});
    }

    static ScoringFlow flow(FlowListener listener, Consumer<String> onCall) {
        RunOptions options = options(listener);
        Scoring steps = new Scoring(options.clock());
        steps.onCall = onCall;
        return new ScoringFlow(steps, options);
    }

    static RunOptions options(FlowListener listener) {
        return RunOptions.builder().clock(new VirtualClock()).listener(listener).build();
    }

    @Step("scores")
    @Loop(items = "comments", max = 100_000, concurrency = 4, tolerate = "50%")
    @Retry(max = 2, backoff = @Backoff(initial = "1s", jitter = Jitter.NONE))
    String score(String comment, Attempt attempt) throws IOException, InterruptedException {
        onCall.accept(comment);
        clock.sleep(Duration.ofMillis(500));
        if (comment.startsWith("broken") || (comment.startsWith("flaky") && attempt.number() == 1)) {
            throw new IOException("cannot score " + comment, new IllegalStateException("HTTP 503"));
        }
        return "score of " + comment;
    }

    @Step
    @Until(value = "finished", every = "2s")
    int poll(@Index int index) throws InterruptedException {
        clock.sleep(Duration.ofMillis(100));
        return index;
    }

    boolean finished(int polls) {
        return polls == 2;
    }
}
