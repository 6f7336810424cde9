package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

class DownloadsTest {
    @Test
    void aStageThatFailsIsRetriedAndOneThatHangsIsCancelled() {
        var hanging = new CompletableFuture<String>();
        var answers = List.<CompletionStage<String>>of(
                        CompletableFuture.failedFuture(new IOException("reset")),
                        hanging,
                        CompletableFuture.completedFuture("hello"))
                .iterator();
        var options = RunOptions.builder().clock(new VirtualClock()).build();
        var flow = new DownloadsFlow(new Downloads(url -> answers.next()), options);

        assertThat(flow.run(new Downloads.Site(List.of("/")))).isEqualTo(5);
        assertThat(hanging.isCancelled()).isTrue();
    }
}
