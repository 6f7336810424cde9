package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunInfo;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What listeners hear. Each event is expected exactly once, so a host that reports replayed work fails these. */
abstract class ListenerCases extends Cases {
    private final Events events = new Events();

    @BeforeEach
    void listen() {
        needs(Ability.LISTENERS);
        options.listener(events);
    }

    private Flow<Items, RetryCases_PerItemFlow.Result> perItem() {
        return flow(RetryCases_PerItemFlow::new, new RetryCases.PerItem(service));
    }

    @Test
    void startsAndEndsNestFromTheRunDownToTheAttempt() {
        service.failFirst(1, "b");

        perItem().run(Items.of("a", "b"));

        assertThat(events.all())
                .containsExactly(
                        "RunStarted PerItem",
                        "StepStarted done",
                        "ItemStarted done[0] a of 2",
                        "AttemptStarted done[0]#1",
                        "AttemptEnded done[0]#1 SUCCEEDED",
                        "ItemEnded done[0] SUCCEEDED 1 A",
                        "ItemStarted done[1] b of 2",
                        "AttemptStarted done[1]#1",
                        "AttemptEnded done[1]#1 FAILED",
                        "Waiting done[1]#1 RETRY PT1S",
                        "AttemptStarted done[1]#2",
                        "AttemptEnded done[1]#2 SUCCEEDED",
                        "ItemEnded done[1] SUCCEEDED 2 B",
                        "StepEnded done SUCCEEDED COMPLETED 3",
                        "RunEnded PerItem SUCCEEDED COMPLETED")
                .inOrder();
    }

    @Test
    void aPollReportsItsPausesAndReachingItsMax() {
        flow(UntilCases_PollingFlow::new, new UntilCases.Polling(service)).run(new UntilCases.Job(9));

        assertThat(events.of("Waiting", "LoopHalted", "ItemStarted polls[4]", "RunEnded"))
                .containsExactly(
                        "Waiting polls[1]#1 POLL PT2S",
                        "Waiting polls[2]#1 POLL PT2S",
                        "Waiting polls[3]#1 POLL PT2S",
                        "Waiting polls[4]#1 POLL PT2S",
                        "ItemStarted polls[4] null of -1",
                        "LoopHalted polls MAX_ITERATIONS",
                        "RunEnded Polling FAILED MAX_ITERATIONS")
                .inOrder();
    }

    @Test
    void aHaltIsReportedOnlyIfItLeavesItemsOut() {
        service.fail("x");
        var failFast = flow(ToleranceCases_FailFastFlow::new, new ToleranceCases.FailFast(service));

        failFast.run(Items.of("a", "x"));
        failFast.run(Items.of("x", "a"));
        flow(LoopCases_SearchFlow::new, new LoopCases.Search(service)).run(Items.of("hit", "a"));
        flow(UntilCases_PollingFlow::new, new UntilCases.Polling(service)).run(new UntilCases.Job(1));

        assertThat(events.of("LoopHalted"))
                .containsExactly("LoopHalted done TOLERANCE_EXCEEDED", "LoopHalted tried CONDITION_MET")
                .inOrder();
    }

    @Test
    void aFallbackIsReportedWithWhatItReplaced() {
        service.fail("live");

        flow(FallbackCases_SingleFlow::new, new FallbackCases.Single(service)).run();

        assertThat(events.of("FellBack", "StepEnded"))
                .containsExactly("FellBack price IOException: live #2", "StepEnded price SUCCEEDED FALLBACK 2")
                .inOrder();
    }

    @Test
    void undosComeBetweenTheFailureAndTheAlwaysSteps() {
        service.fail("ship", "release Aa0");

        flow(UndoCases_OrderFlow::new, new UndoCases.Order(service)).run(Items.of("a"));

        assertThat(events.of("Undo", "StepEnded shipped", "AttemptEnded charged:undo", "StepStarted notified"))
                .containsExactly(
                        "StepEnded shipped FAILED CALL_FAILED 1",
                        "UndoStarted charged:undo",
                        "AttemptEnded charged:undo#1 SUCCEEDED",
                        "UndoEnded charged:undo SUCCEEDED 1",
                        "UndoStarted reserved[0]:undo",
                        "UndoEnded reserved[0]:undo FAILED 1",
                        "StepStarted notified")
                .inOrder();
    }

    @Test
    void aSkippedStepEndsWithoutAnAttempt() {
        flow(BranchCases_TwoKeysFlow::new, new BranchCases.TwoKeys(service)).run(new BranchCases.Flag(true));

        assertThat(events.of("StepEnded", "AttemptStarted"))
                .containsExactly(
                        "StepEnded first SKIPPED SKIPPED 0",
                        "AttemptStarted second#1",
                        "StepEnded second SUCCEEDED COMPLETED 1")
                .inOrder();
    }

    @Test
    void bothStepsOfAPairAreReportedWhicheverRuns() {
        flow(BranchCases_TwoKeysFlow::new, new BranchCases.TwoKeys(service)).run(new BranchCases.Flag(false));

        assertThat(events.of("StepEnded"))
                .containsExactly("StepEnded first SUCCEEDED COMPLETED 1", "StepEnded second SKIPPED SKIPPED 0")
                .inOrder();
    }

    @Test
    void anAttemptThatABreakerRefusesIsMarkedAsUncalled() {
        service.fail("x");

        flow(BreakerCases_FusedFlow::new, new BreakerCases.Fused(service)).run(Items.of("x", "x", "a"));

        assertThat(events.of("AttemptEnded done[2]")).containsExactly("AttemptEnded done[2]#1 FAILED uncalled");
    }

    @Test
    void aRateLimitsWaitIsReported() {
        needs(Ability.RATE_LIMITS);
        needs(Ability.VIRTUAL_TIME);

        flow(RateLimitCases_EvenFlow::new, new RateLimitCases.Even(service)).run(Items.of("a", "b"));

        assertThat(events.of("Waiting")).containsExactly("Waiting done[1]#1 RATE_LIMIT PT10S");
    }

    @Test
    void aChildsEventsLieUnderItsParentsAttempt() {
        var row = new SubflowCases_RowFlow(new SubflowCases.Row(service));

        flow(built -> new SubflowCases_TableFlow(new SubflowCases.Table(), row, built))
                .run(Items.of("a"));

        assertThat(events.of("Run", "Attempt"))
                .containsExactly(
                        "RunStarted Table",
                        "AttemptStarted rows[0]#1",
                        "RunStarted Row in rows[0]#1",
                        "AttemptStarted rows[0]#1/cells[0]#1",
                        "AttemptEnded rows[0]#1/cells[0]#1 SUCCEEDED",
                        "RunEnded Row SUCCEEDED COMPLETED",
                        "AttemptEnded rows[0]#1 SUCCEEDED",
                        "RunEnded Table SUCCEEDED COMPLETED")
                .inOrder();
    }

    @Test
    void aConcurrentLoopReportsEachCallOnce() {
        service.fail("i3");

        flow(ConcurrencyCases_WideFlow::new, new ConcurrencyCases.Wide(service)).run(Items.count(10));

        assertThat(events.all()).containsNoDuplicates();
        assertThat(events.of("AttemptEnded")).hasSize(service.calls().size());
        assertThat(events.of("ItemEnded")).hasSize(10);
    }

    @Test
    void aCancelledRunEndsWhatItStarted() throws InterruptedException {
        service.block("a");

        cancelWhenBlocked(1, perItem(), Items.of("a", "b"));

        assertThat(events.of("AttemptEnded", "ItemEnded", "StepEnded", "RunEnded"))
                .containsExactly(
                        "AttemptEnded done[0]#1 CANCELLED",
                        "ItemEnded done[0] CANCELLED 1 null",
                        "StepEnded done CANCELLED CANCELLED 1",
                        "RunEnded PerItem CANCELLED CANCELLED")
                .inOrder();
    }

    @Test
    void aListenerThatThrowsChangesNothingForTheRunOrOtherListeners() {
        Events later = new Events();
        options.listener(event -> {
                    throw new IllegalStateException();
                })
                .listener(later);

        assertThat(perItem().run(Items.of("a")).done().values()).containsExactly("A");
        assertThat(later.all()).hasSize(8);
        assertThat(later.all()).isEqualTo(events.all());
    }

    @Test
    void contextIsOpenedAndClosedOnTheCallsOwnThread() {
        ThreadLocal<String> context = new ThreadLocal<>();
        List<String> seen = new CopyOnWriteArrayList<>();
        AtomicInteger open = new AtomicInteger();
        options.listener(new FlowListener() {
            @Override
            public void on(FlowEvent event) {}

            @Override
            public AutoCloseable enter(RunInfo run, CallPath path) {
                context.set(run.workflow() + "." + path);
                open.incrementAndGet();
                return () -> {
                    open.addAndGet(context.get() == null ? 0 : -1);
                    context.remove();
                };
            }
        });
        service.onOthers(number -> seen.add(context.get()));

        flow(ConcurrencyCases_WideFlow::new, new ConcurrencyCases.Wide(service)).run(Items.count(2));

        assertThat(seen).containsExactly("Wide.done[0]#1", "Wide.done[1]#1");
        assertThat(open.get()).isEqualTo(0);
    }

    @Test
    void aStoredRunIsReturnedWithNoCallAndNoEvent() {
        needs(Ability.STORED_RUNS);
        service.fail("b");
        String id = newId();
        var flow = perItem().deployment();
        flow.run(id, Items.of("a", "b"));
        List<String> first = events.all();

        var again = flow.run(id, Items.of("a", "b"));

        assertThat(again.done().values()).containsExactly("A");
        assertThat(text(failure(again).getCause())).isEqualTo("IOException: b #3");
        assertCalls("a", "b", "b", "b");
        assertThat(events.all()).isEqualTo(first);
    }
}
