package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.Remote.CRASH;
import static dev.stepwell.jdbc.Remote.FAIL;
import static java.time.Duration.ofSeconds;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RecordedException;
import dev.stepwell.runtime.RunOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ResumeTest extends OnBothDatabases {
    @Workflow(deadline = "10m")
    record Flaky(Remote remote, List<String> keys) {
        @Step
        @Retry(max = 3, backoff = @Backoff(initial = "60s", multiplier = 1, jitter = Jitter.NONE), within = "5m")
        String call(Attempt attempt) throws Exception {
            keys.add(attempt.idempotencyKey());
            return remote.call("call #" + attempt.number());
        }
    }

    @Workflow(input = Items.class)
    record Budgeted(Remote remote) {
        @Step
        @Loop(items = "items", tolerate = "2")
        @Retry(max = 3, backoff = @Backoff(initial = "0s"), budget = "2")
        String send(String item) throws Exception {
            return remote.call(item);
        }
    }

    @Workflow(input = Items.class)
    record Together(Remote remote) {
        @Step
        @Loop(items = "items", concurrency = 3, tolerate = "0")
        @Undo("recall")
        String send(String item) throws Exception {
            return remote.call(item);
        }

        void recall(String value) throws Exception {
            remote.call("undo " + value);
        }
    }

    @Workflow
    record Cached(Remote remote) {
        @Step
        @Retry(max = 3, backoff = @Backoff(initial = "10s", jitter = Jitter.NONE), within = "15s")
        @Fallback("stale")
        String price() throws Exception {
            return remote.call("price");
        }

        String stale(Exception error) {
            return "stale";
        }

        @Step
        String quote(String price) throws Exception {
            return remote.call("quote " + price);
        }
    }

    private final List<String> keys = new ArrayList<>();

    private ResumeTest_FlakyFlow flaky(RunOptions options) {
        return new ResumeTest_FlakyFlow(new Flaky(remote, keys), options);
    }

    @Test
    void aCrashCostsTheCallInFlightAndAFinishedRunNone() {
        BookingFlow flow = new BookingFlow(new Booking(remote.on("c", CRASH)), options());
        crashes(() -> flow.run("r", Items.of("a", "b", "c", "d")));
        assertThat(remote.takeCalls()).containsExactly("a", "b", "c").inOrder();

        assertThat(flow.run("r", Items.of("a", "b", "c", "d"))).isEqualTo("CONFIRM[A, B, C, D]");
        assertThat(remote.takeCalls()).containsExactly("c", "d", "confirm").inOrder();

        assertThat(flow.run("r", Items.of("a", "b", "c", "d"))).isEqualTo("CONFIRM[A, B, C, D]");
        assertThat(remote.takeCalls()).isEmpty();
    }

    @Test
    void afterRetryTwoOfThreeOneIsLeftWithTheSameKey() {
        remote.on("call #1", FAIL).on("call #2", FAIL).on("call #3", FAIL).on("call #4", CRASH, FAIL);
        crashes(() -> flaky(options()).run("r"));
        remote.takeCalls();

        FlowException failure = flaky(options()).tryRun("r").failure().orElseThrow();
        assertThat(remote.takeCalls()).containsExactly("call #4");
        assertThat(failure.attempts()).isEqualTo(4);
        assertThat(clock.waits()).hasSize(3);
        assertThat(Set.copyOf(keys)).hasSize(1);
    }

    @Test
    void onlyTheRestOfABackoffIsWaited() throws InterruptedException {
        stopInTheFirstBackoff();
        clock.sleep(ofSeconds(45));
        long resumed = clock.nanos();

        assertThat(flaky(options()).run("r")).isEqualTo("CALL #2");
        assertThat(Duration.ofNanos(clock.nanos() - resumed)).isEqualTo(ofSeconds(15));
    }

    @Test
    void theDeadlineCountsFromTheFirstStart() throws InterruptedException {
        stopInTheFirstBackoff();
        clock.sleep(Duration.ofMinutes(10));

        assertThat(flaky(options()).tryRun("r").failure().orElseThrow().reason())
                .isEqualTo(Reason.DEADLINE);
        assertThat(remote.takeCalls()).isEmpty();
    }

    private void stopInTheFirstBackoff() {
        remote.on("call #1", FAIL);
        FlowListener interrupter = event -> {
            if (event instanceof FlowEvent.Waiting) {
                Thread.currentThread().interrupt();
            }
        };
        var result = flaky(options().toBuilder().listener(interrupter).build()).tryRun("r");
        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.failure().orElseThrow().reason()).isEqualTo(Reason.SUSPENDED);
        assertThat(remote.takeCalls()).containsExactly("call #1");
    }

    @Test
    void theBudgetAndTheToleranceGoOnWhereTheyStood() {
        remote.on("a", FAIL, FAIL, FAIL).on("b", FAIL).on("c", CRASH, FAIL);
        var flow = new ResumeTest_BudgetedFlow(new Budgeted(remote), options());
        crashes(() -> flow.tryRun("r", Items.of("a", "b", "c", "d")));
        assertThat(remote.takeCalls()).containsExactly("a", "a", "a", "b", "c").inOrder();

        assertThat(flow.tryRun("r", Items.of("a", "b", "c", "d")).send().reason())
                .isEqualTo(Reason.TOLERANCE_EXCEEDED);
        assertThat(remote.takeCalls()).containsExactly("c");
    }

    @Test
    void undosGoOnWhereTheyStood() {
        BookingFlow flow =
                new BookingFlow(new Booking(remote.on("confirm", FAIL).on("undo B", CRASH)), options());
        crashes(() -> flow.tryRun("r", Items.of("a", "b", "c")));
        remote.takeCalls();

        assertThat(flow.tryRun("r", Items.of("a", "b", "c")).succeeded()).isFalse();
        assertThat(remote.takeCalls()).containsExactly("undo B", "undo A").inOrder();
    }

    @Test
    void shutdownNowUndoesNothingAndTheNextStartResumes() throws InterruptedException {
        BookingFlow flow = new BookingFlow(new Booking(remote.on("b", remote.block())), options());
        ExecutorService application = Executors.newSingleThreadExecutor();
        application.execute(() -> flow.tryRun("r", Items.of("a", "b", "c")));
        remote.awaitBlocked(1);
        application.shutdownNow();
        assertThat(application.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        assertThat(remote.takeCalls()).containsExactly("a", "b").inOrder();

        var handles = journal.resumeAll(flow);
        assertThat(handles).hasSize(1);
        assertThat(handles.get(0).result().join().confirm().value()).isEqualTo("CONFIRM[A, B, C]");
        assertThat(remote.takeCalls()).containsExactly("b", "c", "confirm").inOrder();
    }

    @Test
    void aCallThatOutlastsTheInterruptIsKept() {
        BookingFlow flow = new BookingFlow(
                new Booking(remote.on("a", () -> Thread.currentThread().interrupt())), options());
        assertThat(flow.tryRun("r", Items.of("a", "b")).failure().orElseThrow().reason())
                .isEqualTo(Reason.SUSPENDED);
        assertThat(Thread.interrupted()).isTrue();

        flow.run("r", Items.of("a", "b"));
        assertThat(remote.takeCalls()).containsExactly("a", "b", "confirm").inOrder();
    }

    @Test
    void closingTheJournalSuspendsItsRuns() throws InterruptedException {
        remote.on("b", remote.block());
        var handle = new BookingFlow(new Booking(remote), with(journal)).start("r", Items.of("a", "b"));
        remote.awaitBlocked(1);
        journal.close();
        assertThat(handle.result().join().failure().orElseThrow().reason()).isEqualTo(Reason.SUSPENDED);
        assertThat(refusal(JournalException.Kind.UNAVAILABLE, () -> journal.runs(RunState.FAILED)))
                .contains("closed");

        journal = database.open();
        new BookingFlow(new Booking(remote), options()).run("r", Items.of("a", "b"));
        assertThat(remote.takeCalls()).containsExactly("a", "b", "b", "confirm").inOrder();
    }

    @Test
    void itemsThatEndedOutOfOrderAreKeptAndUndoneWhateverTheConcurrency() throws InterruptedException {
        remote.on("a", remote.block(), FAIL).on("d", remote.block()).on("e", remote.block());
        Items items = Items.of("a", "b", "c", "d", "e", "f");
        var handle = new ResumeTest_TogetherFlow(new Together(remote), with(journal)).start("r", items);
        remote.awaitBlocked(3);
        journal.close();
        handle.result().join();
        remote.takeCalls();

        journal = database.open();
        new ResumeTest_TogetherFlow(new Together(remote), options("Together.send.loop.concurrency=1"))
                .tryRun("r", items);
        assertThat(remote.takeCalls()).containsExactly("a", "d", "e", "undo E", "undo D", "undo C", "undo B");
    }

    @Test
    void shorterTimingLosesNoRecordedAttempt() {
        remote.on("call #1", FAIL).on("call #2", FAIL);
        flaky(options()).run("r");

        assertThat(flaky(options("Flaky.call.retry.within=1s")).run("r")).isEqualTo("CALL #3");
        assertThat(remote.takeCalls()).hasSize(3);
    }

    @Test
    void longerTimingRevivesNoItemThatGaveUp() {
        remote.on("price", FAIL, FAIL).on("quote stale", CRASH);
        crashes(() -> new ResumeTest_CachedFlow(new Cached(remote), options()).run("r"));
        remote.takeCalls();

        var patient = new ResumeTest_CachedFlow(new Cached(remote), options("Cached.price.retry.within=1h"));
        assertThat(patient.run("r")).isEqualTo("QUOTE STALE");
        assertThat(remote.takeCalls()).containsExactly("quote stale");
        assertThat(clock.waits()).hasSize(1);
    }

    @Test
    void aFailedRunStaysFailedWithItsExceptionRecorded() {
        BookingFlow flow = new BookingFlow(new Booking(remote.on("a", FAIL)), options());
        FlowException first = flow.tryRun("r", Items.of("a")).failure().orElseThrow();
        FlowException again = flow.tryRun("r", Items.of("a")).failure().orElseThrow();

        assertThat(remote.takeCalls()).containsExactly("a");
        assertThat(first).hasCauseThat().isInstanceOf(IOException.class);
        assertThat(again).hasMessageThat().isEqualTo(first.getMessage());
        RecordedException cause = (RecordedException) again.getCause();
        assertThat(cause.toString()).isEqualTo("recorded java.io.IOException: down");
        assertThat(cause.getCause().toString()).isEqualTo("recorded java.lang.IllegalStateException: why\0");
    }
}
