package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

/** Helpers and values of less usual shapes. */
abstract class HelperCases extends Cases {
    record Silent(Service service) {
        @Step
        @Until("ready")
        @Retry(max = 1, whenResult = "garbled")
        void pinged() throws Exception {
            service.call("ping");
        }

        boolean garbled() {
            return service.count("ping") == 1;
        }

        boolean ready() {
            return service.count("ping") == 3;
        }

        @Step
        @Fallback("shrug")
        void sent() throws Exception {
            service.call("send");
        }

        void shrug(Exception error) throws Exception {
            service.call("shrug");
        }
    }

    @Test
    void aVoidStepsHelpersHaveNoValueSubject() {
        service.fail("send");

        var result = flow(HelperCases_SilentFlow::new, new Silent(service)).run();

        assertThat(result.pinged().iterations()).isEqualTo(2);
        assertThat(result.pinged().value()).isNull();
        assertEnded(result.sent(), Status.SUCCEEDED, Reason.FALLBACK);
        assertCalls("ping", "ping", "ping", "send", "shrug");
    }

    @Retry
    @Workflow(input = Items.class)
    record Chained(Service service) {
        @Step
        @Loop(items = "items")
        @Undo("unlink")
        String links(String item, @Previous Optional<String> previous) throws Exception {
            return service.call(item);
        }

        CompletionStage<Void> unlink(String link, @Previous Optional<String> previous, List<String> items)
                throws Exception {
            service.call("unlink " + link + " from " + previous.orElse("-") + " of " + items.size());
            return link.equals("B")
                    ? CompletableFuture.failedFuture(new IOException("stuck"))
                    : CompletableFuture.completedFuture(null);
        }

        @Step
        @Retry(max = 0)
        void sealed() throws Exception {
            service.call("seal");
        }
    }

    @Test
    void anUndoSeesWhatItsCallSawIsAwaitedAndTakesNoRetryFromTheClass() {
        service.fail("seal");

        var failure =
                failure(flow(HelperCases_ChainedFlow::new, new Chained(service)).run(Items.of("a", "b")));

        assertCalls("a", "b", "seal", "unlink B from A of 2", "unlink A from - of 2");
        assertThat(text(failure.undoFailures().get(0).getCause())).isEqualTo("IOException: stuck");
    }

    record Careful(Service service) {
        @Step
        @Undo("release")
        Optional<String> found() throws Exception {
            return Optional.of(service.call("find"));
        }

        @Retry(when = "passing", retryAfter = "hint")
        void release(Optional<String> value) throws Exception {
            service.call("release " + value.orElse("-"));
        }

        boolean passing(IOException error) {
            return true;
        }

        Optional<Duration> hint(Exception error) {
            return Optional.of(Duration.ofSeconds(42));
        }

        @Step
        void used() throws Exception {
            service.call("use");
        }
    }

    @Test
    void anUndosRetryHasItsOwnHelpers() {
        service.fail("use");
        service.raise("release FIND", new IOException(), new IllegalStateException());

        var failure =
                failure(flow(HelperCases_CarefulFlow::new, new Careful(service)).run());

        assertThat(failure.undoFailures().get(0).reason()).isEqualTo(Reason.NOT_RETRYABLE);
        assertWaitsInSeconds(42);
    }

    @Test
    void aSubjectIsNotOptionalJustBecauseTheStepsValueIsAnOptional() {
        service.fail("find");

        flow(HelperCases_CarefulFlow::new, new Careful(service)).run();

        assertCalls("find");
    }

    record Later() {
        @Step
        @Fallback("spare")
        CompletionStage<String> answer() {
            return CompletableFuture.failedFuture(new IOException("down"));
        }

        CompletionStage<String> spare(Exception error) {
            return CompletableFuture.supplyAsync(error::getMessage);
        }
    }

    @Test
    void aFallbackMayBeAsyncToo() {
        assertThat(flow(HelperCases_LaterFlow::new, new Later()).run().answer().value())
                .isEqualTo("down");
    }

    record Outputs() {
        @Step
        @Subflow(ToleranceCases.All.class)
        Items tolerant() {
            return Items.of("a", "b");
        }

        @Step
        @Subflow(BranchCases.TwoKeys.class)
        BranchCases.Flag absent() {
            return new BranchCases.Flag(false);
        }

        @Step
        String seen(LoopResult<String, String> tolerant, Optional<String> absent) {
            return tolerant.values() + " " + tolerant.errors().get(0).item() + " " + absent.isPresent();
        }
    }

    @Test
    void aChildsOutputIsWhatItsRunWouldReturn() {
        service.fail("a");
        var tolerant = new ToleranceCases_AllFlow(new ToleranceCases.All(service));
        var absent = new BranchCases_TwoKeysFlow(new BranchCases.TwoKeys(service));

        var result = flow(built -> new HelperCases_OutputsFlow(new Outputs(), tolerant, absent, built))
                .run();

        assertThat(result.seen().value()).isEqualTo("[B] a false");
    }
}
