package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RetriesTest {
    private final VirtualClock clock = new VirtualClock();
    private final RunOptions options = RunOptions.builder().clock(clock).build();

    @Test
    void aRetryInsideALoopRepeatsOneItem() {
        var translator = new Recording("b");

        new TranslationFlow(new Translation(translator), options).run(new Translation.Chapter(List.of("a", "b", "c")));

        assertThat(translator.requests).containsExactly("a", "b", "b", "c").inOrder();
    }

    @Test
    void aRetryAroundALoopRepeatsThemAll() {
        var storage = new Recording("b");
        var upload = new RetryAround_UploadFlow(new RetryAround.Upload(storage));

        new RetryAroundFlow(new RetryAround(), upload, options).run(new RetryAround.Backup(List.of("a", "b", "c")));

        assertThat(storage.requests).containsExactly("a", "b", "a", "b", "c").inOrder();
    }

    @Test
    void aFailedRunKeepsItsFinishedWork() {
        var flow = new TranslationFlow(new Translation(new Recording("b", "b", "b")), options);
        var chapter = new Translation.Chapter(List.of("a", "b", "c"));
        List<String> log = new ArrayList<>();

        TranslationFlow.Result result = flow.tryRun(chapter);
        List<String> finished = result.translated().values();
        for (ItemResult<String, String> failed : result.translated().errors()) {
            log.add(failed.item() + " failed " + failed.attempts() + " times");
        }

        assertThat(finished).containsExactly("A", "C").inOrder();
        assertThat(log).containsExactly("b failed 3 times");
    }

    @Test
    void theServiceSaysHowLongToWait() {
        var answers = List.of(
                        new Answer(429, "", Optional.of(Duration.ofSeconds(5))),
                        new Answer(200, "yes", Optional.empty()))
                .iterator();
        var flow = new AnsweringFlow(
                new Answering(question -> answers.hasNext() ? answers.next() : new Answer(200, "no", Optional.empty())),
                options);

        assertThat(flow.run(new Answering.Survey(Collections.nCopies(10, "?")))
                        .get(0)
                        .text())
                .isEqualTo("yes");
        assertThat(clock.waits()).hasSize(1);
        assertThat(clock.waits().get(0)).isAtLeast(Duration.ofSeconds(5));
    }

    @Test
    void aBudgetBoundsTheCostOfAnOutage() {
        var flow = new AnsweringFlow(new Answering(question -> new Answer(429, "", Optional.empty())), options);

        AnsweringFlow.Result result = flow.tryRun(new Answering.Survey(Collections.nCopies(500, "?")));

        assertThat(result.answers().attempts()).isEqualTo(550);
        assertThat(flow.plan().maxCalls()).isEqualTo(550);
    }
}
