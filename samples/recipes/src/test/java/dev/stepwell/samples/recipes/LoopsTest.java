package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LoopsTest {
    @Test
    void anEarlyBreakKeepsTheValueThatEndedIt() {
        var flow = new EarlyBreakFlow(new EarlyBreak(Map.of("a", 120, "b", 95, "c", 80)::get));

        LoopResult<String, Integer> quotes =
                flow.tryRun(new EarlyBreak.Tender(List.of("a", "b", "c"), 100)).quotes();

        assertThat(quotes.values()).containsExactly(120, 95).inOrder();
        assertThat(quotes.reason()).isEqualTo(Reason.CONDITION_MET);
    }

    @Test
    void halfOfTheItemsMayFail() {
        var flow = new ErrorThresholdFlow(new ErrorThreshold(new Recording("a", "c")));

        assertThat(flow.run(new ErrorThreshold.Mailing(List.of("a", "b", "c", "d"))))
                .containsExactly("a", "c");
    }

    @Test
    void oneMoreThanHalfHaltsTheLoop() {
        var mail = new Recording("a", "b", "c");
        var flow = new ErrorThresholdFlow(new ErrorThreshold(mail));

        ErrorThresholdFlow.Result result = flow.tryRun(new ErrorThreshold.Mailing(List.of("a", "b", "c", "d")));

        assertThat(result.sent().reason()).isEqualTo(Reason.TOLERANCE_EXCEEDED);
        assertThat(result.bounced().status()).isEqualTo(Status.NOT_RUN);
        assertThat(mail.requests).doesNotContain("d");
    }

    @Test
    void eachItemSeesTheValueBeforeIt() {
        var flow = new RunningBalanceFlow(new RunningBalance());

        assertThat(flow.run(new RunningBalance.Statement(100, List.of(-30L, 5L))))
                .containsExactly(70L, 75L)
                .inOrder();
    }

    @Test
    void loopsNestThroughASubflow() {
        var translator = new Recording();

        var flow = new NestedLoopsFlow(new NestedLoops(), new TranslationFlow(new Translation(translator)));
        List<List<String>> book = flow.run(new NestedLoops.Book(List.of("a\nb", "c")));

        assertThat(book).containsExactly(List.of("A", "B"), List.of("C")).inOrder();
        assertThat(flow.plan().maxCalls()).isEqualTo(30 * (1 + 100 * 3));
    }
}
