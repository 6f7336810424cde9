package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.RepeatResult;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PollingTest {
    @Test
    void pausesDoubleUpToTheirCap() {
        var states = List.of("queued", "running", "running", "running", "done").iterator();
        var clock = new VirtualClock();
        var options = RunOptions.builder().clock(clock).build();
        var flow = new PollingFlow(new Polling(table -> "job-1", jobId -> states.next()), options);

        RepeatResult<String> state = flow.tryRun(new Polling.Export("orders")).state();

        assertThat(state.exitedNormally()).isTrue();
        assertThat(clock.waits().stream().map(Duration::toSeconds).toList()).isEqualTo(List.of(1L, 2L, 4L, 5L));
    }

    @Test
    void pagingGathersEveryPage() {
        Map<String, Page> pages = Map.of(
                "/1", new Page(List.of("a", "b"), Optional.of("/2")),
                "/2", new Page(List.of(), Optional.of("/3")),
                "/3", new Page(List.of("c"), Optional.empty()));

        assertThat(new PagingFlow(new Paging(pages::get)).run(new Paging.Search("/1")))
                .containsExactly("a", "b", "c")
                .inOrder();
    }

    @ParameterizedTest
    @CsvSource({"abc, abc, 0, true", "abcdef, def, 3, true", "abcdefg, defg, 3, false"})
    void whileTestsFirstAndMaySettle(String draft, String expected, int calls, boolean fits) {
        var flow = new ShorteningFlow(new Shortening(latest -> latest.substring(1)));

        RepeatResult<String> text = flow.run(new Shortening.Draft(draft, 3));

        assertThat(text.value()).isEqualTo(expected);
        assertThat(text.iterations()).isEqualTo(calls);
        assertThat(text.exitedNormally()).isEqualTo(fits);
    }
}
