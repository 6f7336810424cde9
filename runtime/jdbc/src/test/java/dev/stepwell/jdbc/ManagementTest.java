package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.JournalException.Kind.OWNED;
import static dev.stepwell.jdbc.Remote.CRASH;
import static dev.stepwell.jdbc.Remote.FAIL;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.jdbc.RunProgress.StepProgress;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunHandle;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ManagementTest extends OnBothDatabases {
    @Workflow
    record Charge(Remote remote) {
        @Step
        @Undo("refund")
        String charge() throws Exception {
            return remote.call("charge");
        }

        void refund(Optional<String> receipt) throws Exception {
            remote.call("refund " + receipt);
        }
    }

    private static final Items ITEMS = Items.of("a", "b", "c");

    private BookingFlow flow() {
        return new BookingFlow(new Booking(remote), with(journal));
    }

    private List<String> ids(RunState state) {
        return journal.runs(state).stream().map(StoredRun::id).toList();
    }

    @Test
    void runsAreListedByStateWithTheirProgress() {
        flow().run("fine", ITEMS);
        remote.on("c", FAIL, CRASH);
        flow().tryRun("failed", ITEMS);
        crashes(() -> flow().run("open", ITEMS));

        assertThat(ids(RunState.SUCCEEDED)).containsExactly("fine");
        assertThat(ids(RunState.FAILED)).containsExactly("failed");
        assertThat(ids(RunState.UNFINISHED)).containsExactly("open");
        assertThat(stored("Booking", "failed").failure().orElseThrow()).startsWith("Booking.book failed at index 2");
        assertThat(journal.progress("Booking", "failed").orElseThrow().steps().get(0))
                .isEqualTo(new StepProgress("book", OptionalInt.of(3), 3, 2, 1, 2));
        assertThat(journal.progress("Booking", "open").orElseThrow().steps())
                .containsExactly(
                        new StepProgress("book", OptionalInt.of(3), 2, 2, 0, 0),
                        new StepProgress("confirm", OptionalInt.empty(), 0, 0, 0, 0));
    }

    @Test
    void aLiveOwnerRefusesOthersAtOnce() throws InterruptedException {
        CountDownLatch goOn = new CountDownLatch(1);
        remote.on("b", remote.block(goOn));
        var handle = flow().start("r", ITEMS);
        remote.awaitBlocked(1);

        try (JdbcJournal other = database.open()) {
            BookingFlow rival = new BookingFlow(new Booking(remote), with(other));
            assertThat(refusal(OWNED, () -> rival.run("r", ITEMS))).contains("already running in this process");
            assertThat(other.resumeAll(rival)).isEmpty();
            refusal(OWNED, () -> other.delete("Booking", "r"));
        }
        goOn.countDown();
        assertThat(handle.result().join().succeeded()).isTrue();
        assertThat(remote.takeCalls()).containsExactly("a", "b", "c", "confirm").inOrder();
    }

    @Test
    void startReturnsOnlyOnceTheRunIsStoredAndThrowsARefusal() {
        List<Runnable> neverRun = new ArrayList<>();
        BookingFlow queued = new BookingFlow(
                new Booking(remote),
                with(journal).toBuilder().executor(neverRun::add).build());
        var handle = queued.start("r", ITEMS);
        assertThat(ids(RunState.UNFINISHED)).containsExactly("r");
        refusal(OWNED, () -> flow().start("r", ITEMS));
        refusal(JournalException.Kind.INPUT_DIFFERS, () -> flow().start("r", Items.of()));

        journal.close();
        journal = database.open();
        assertThat(journal.resumeAll(flow()).get(0).result().join().succeeded()).isTrue();
        neverRun.get(0).run();
        assertThat(assertThrows(CompletionException.class, handle.result()::join))
                .hasMessageThat()
                .contains("closed");
        assertThat(remote.takeCalls()).containsExactly("a", "b", "c", "confirm").inOrder();
    }

    @Test
    void aRunThatGetsNoThreadIsLeftFree() {
        ExecutorService closed = Executors.newSingleThreadExecutor();
        closed.shutdown();
        BookingFlow rejected = new BookingFlow(
                new Booking(remote), with(journal).toBuilder().executor(closed).build());
        assertThrows(RejectedExecutionException.class, () -> rejected.start("r", ITEMS));

        assertThat(journal.resume(flow(), "r").succeeded()).isTrue();
    }

    @Test
    void manyShortRunsAtOnceEachEndOnce() {
        BookingFlow flow = flow();
        List<String> ids = IntStream.range(0, 200).mapToObj(i -> "r" + i).toList();
        inParallel(
                8,
                thread -> ids.stream()
                        .filter(id -> ids.indexOf(id) % 8 == thread)
                        .forEach(id -> flow.run(id, Items.of(id))));

        assertThat(ids(RunState.SUCCEEDED)).containsExactlyElementsIn(ids);
        assertThat(remote.takeCalls()).hasSize(400);
        ids.forEach(id ->
                assertThat(journal.resume(flow, id).booked().values()).containsExactly(id.toUpperCase(Locale.ROOT)));
    }

    @Test
    void aCancelFromAnotherJournalReachesACallInFlight() throws InterruptedException {
        remote.on("c", remote.block());
        var handle = flow().start("r", ITEMS);
        remote.awaitBlocked(1);
        try (JdbcJournal other = database.open()) {
            assertThat(other.requestCancel("Booking", "r")).isTrue();
        }

        assertThat(handle.result().join().failure().orElseThrow().reason()).isEqualTo(Reason.CANCELLED);
        assertThat(flow().tryRun("r", ITEMS).failure().orElseThrow().reason()).isEqualTo(Reason.CANCELLED);
        assertThat(remote.takeCalls())
                .containsExactly("a", "b", "c", "undo B", "undo A")
                .inOrder();
        assertThat(ids(RunState.CANCELLED)).containsExactly("r");
        assertThat(journal.cancel(flow(), "r")).isFalse();
    }

    @Test
    void noCallStartsAfterTheCommitThatMeetsACancel() {
        remote.on("a", () -> database.execute("UPDATE stepwell_runs SET cancel_requested = 1"));
        flow().tryRun("r", ITEMS);
        assertThat(remote.takeCalls()).containsExactly("a", "undo A").inOrder();
    }

    @Test
    void aCancelledHandleSurvivesACrashAmongTheUndos() throws InterruptedException {
        remote.on("c", remote.block()).on("undo A", CRASH);
        var handle = flow().start("r", ITEMS);
        remote.awaitBlocked(1);
        handle.cancel();
        assertThrows(CompletionException.class, handle.result()::join);
        remote.takeCalls();

        assertThat(flow().tryRun("r", ITEMS).failure().orElseThrow().reason()).isEqualTo(Reason.CANCELLED);
        assertThat(remote.takeCalls()).containsExactly("undo A");
    }

    @Test
    void cancellingARunWithNoOwnerUndoesItHere() {
        remote.on("c", CRASH);
        crashes(() -> flow().run("r", ITEMS));
        remote.takeCalls();

        assertThat(journal.cancel(flow(), "r")).isTrue();
        assertThat(Thread.interrupted()).isFalse();
        assertThat(remote.takeCalls()).containsExactly("undo B", "undo A").inOrder();
        assertThat(ids(RunState.CANCELLED)).containsExactly("r");
    }

    @Test
    void anUndoForFailedCallsAlsoTakesBackOneLostInACrash() {
        var flow = new ManagementTest_ChargeFlow(new Charge(remote.on("charge", CRASH)), with(journal));
        crashes(() -> flow.run("r"));
        journal.cancel(flow, "r");
        assertThat(remote.takeCalls())
                .containsExactly("charge", "refund Optional.empty")
                .inOrder();
    }

    @Test
    void oneRunThatCannotBeResumedHoldsUpNoOther() {
        remote.on("a", CRASH, CRASH).on("charge", CRASH);
        crashes(() -> flow().run("old", ITEMS));
        database.execute("UPDATE stepwell_runs SET signature = replace(signature, 'confirm', 'notify')");
        crashes(() -> flow().run("new", ITEMS));
        crashes(() -> new ManagementTest_ChargeFlow(new Charge(remote), with(journal)).run("other"));

        var handles = journal.resumeAll(flow());
        assertThat(handles.stream().map(RunHandle::runId).toList())
                .containsExactly("old", "new")
                .inOrder();
        assertThat(assertThrows(CompletionException.class, handles.get(0).result()::join))
                .hasMessageThat()
                .contains("'notify'");
        assertThat(handles.get(1).result().join().succeeded()).isTrue();
    }

    @Test
    void deletingOldRunsLeavesUnfinishedOnesAndNoRecord() {
        flow().run("done", ITEMS);
        remote.on("b", CRASH);
        crashes(() -> flow().run("open", ITEMS));

        assertThat(journal.deleteFinishedBefore(
                        stored("Booking", "done").finished().orElseThrow()))
                .isEqualTo(0);
        assertThat(journal.deleteFinishedBefore(Instant.MAX)).isEqualTo(1);
        assertThat(ids(RunState.UNFINISHED)).containsExactly("open");
        assertThat(journal.delete("Booking", "open")).isTrue();
        assertThat(journal.delete("Booking", "open")).isFalse();
        assertThat(database.execute("SELECT run FROM stepwell_records")).isEmpty();
    }

    @Test
    void aFlowOfAnotherJournalIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> journal.resumeAll(new BookingFlow(new Booking(remote))));
    }
}
