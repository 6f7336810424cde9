package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Steps that return a {@code CompletionStage}. */
abstract class AsyncCases extends Cases {
    @Workflow(input = Items.class)
    record Remote(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(on = IOException.class, abortOn = FileNotFoundException.class)
        CompletionStage<String> done(String item) {
            return CompletableFuture.supplyAsync(() -> {
                try {
                    return service.call(item);
                } catch (Exception e) {
                    throw new CompletionException(e);
                }
            });
        }

        @Step
        CompletableFuture<Void> saved(List<String> done) throws Exception {
            service.call("save " + done);
            return CompletableFuture.completedFuture(null);
        }
    }

    @Test
    void aStageIsAwaitedAndItsKeyIsThePlainValue() {
        var result = flow(AsyncCases_RemoteFlow::new, new Remote(service)).run(Items.of("a", "b"));

        assertSucceeded(result.saved(), Reason.COMPLETED);
        assertCalls("a", "b", "save [A, B]");
    }

    @Test
    void filtersAndTheReportedCauseSeeTheUsersException() {
        service.raise("a", new IOException(), new FileNotFoundException("gone"));

        var result = flow(AsyncCases_RemoteFlow::new, new Remote(service)).run(Items.of("a"));

        assertThat(text(failure(result).getCause())).isEqualTo("FileNotFoundException: gone");
        assertCalls("a", "a");
    }

    record Pending(Supplier<CompletableFuture<String>> stages) {
        @Step
        @Timeout("500ms")
        CompletionStage<String> answer() {
            return stages.get();
        }
    }

    @Test
    void aTimeoutCancelsTheStage() {
        CompletableFuture<String> stage = new CompletableFuture<>();

        var result = flow(AsyncCases_PendingFlow::new, new Pending(() -> stage)).run();

        assertThat(type(failure(result).getCause())).isEqualTo("TimeoutException");
        assertThat(stage.isCancelled()).isTrue();
    }

    @Test
    void aStageThatSomebodyElseCancelledIsAFailureAndNoCancellation() {
        CompletableFuture<String> stage = new CompletableFuture<>();
        stage.cancel(false);

        var result = flow(AsyncCases_PendingFlow::new, new Pending(() -> stage)).run();

        assertFailed(result.answer(), Reason.CALL_FAILED);
    }

    @Test
    void aNullStageIsAFailure() {
        var result = flow(AsyncCases_PendingFlow::new, new Pending(() -> null)).run();

        assertThat(result.answer().status()).isEqualTo(Status.FAILED);
    }

    record Endless(CompletableFuture<String> stage, CountDownLatch began) {
        @Step
        CompletionStage<String> answer() {
            began.countDown();
            return stage;
        }
    }

    @Test
    void cancellingTheRunCancelsTheStage() throws InterruptedException {
        var steps = new Endless(new CompletableFuture<>(), new CountDownLatch(1));
        var run = flow(AsyncCases_EndlessFlow::new, steps).start(null);
        Service.await(steps.began());

        run.cancel().run();

        assertEnded(run.result().get().answer(), Status.CANCELLED, Reason.CANCELLED);
        assertThat(steps.stage().isCancelled()).isTrue();
    }
}
