package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.runtime.VirtualClock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** When virtual time moves. */
class VirtualClockTest extends LocalCases {
    private Duration timeOf(Runnable run) {
        Instant start = clock.now();
        run.run();
        return Duration.between(start, clock.now());
    }

    @Test
    void waitsMoveTimeAndAStepsSleepIsNoWait() {
        service.failFirst(2, "a");
        service.take("b", Duration.ofHours(1));
        var flow = new RetryCases_PerItemFlow(new RetryCases.PerItem(service), options.build());

        assertThat(timeOf(() -> flow.run(Items.of("a", "b")))).isEqualTo(Duration.ofSeconds(3603));
        assertWaitsInSeconds(1, 2);
    }

    @Test
    void workersSleepSideBySide() {
        service.take("long", Duration.ofSeconds(5));
        service.take("short", Duration.ofSeconds(2));
        var flow = new ConcurrencyCases_WideFlow(new ConcurrencyCases.Wide(service), options.build());

        Duration time = timeOf(() -> flow.run(Items.of("long", "short", "short", "short", "short", "short", "short")));

        assertThat(time).isEqualTo(Duration.ofSeconds(6));
    }

    @Test
    void aTimeoutCutsASleepAtExactlyItsTime() {
        service.hangFirst(1, "a");
        var flow = new TimeoutCases_RetriedFlow(new TimeoutCases.Retried(service), options.build());

        assertThat(timeOf(flow::run)).isEqualTo(Duration.ofMillis(500 + 1000));
    }

    @Test
    void aDeadlineCutsAWaitAtExactlyItsTime() {
        service.fail("a");
        var flow = new StoppingCases_AbsorbingFlow(new StoppingCases.Absorbing(service), options.build());

        assertThat(timeOf(() -> flow.tryRun(Items.of("a")))).isEqualTo(Duration.ofHours(1));
    }

    @Test
    void aRunThatBeatsItsDeadlineAndTimeoutsTakesNoTime() {
        var timed = new TimeoutCases_LoopedFlow(new TimeoutCases.Looped(service), options.build());
        var limited = new StoppingCases_AbsorbingFlow(new StoppingCases.Absorbing(service), options.build());

        assertThat(timeOf(() -> timed.run(Items.count(50)))).isEqualTo(Duration.ZERO);
        assertThat(timeOf(() -> limited.run(Items.count(50)))).isEqualTo(Duration.ZERO);
    }

    @Test
    void sleepOutsideARunMovesTimeAndCanBeInterrupted() throws InterruptedException {
        VirtualClock own = new VirtualClock(Instant.EPOCH);

        own.sleep(Duration.ofDays(1));
        Thread.currentThread().interrupt();

        assertThrows(InterruptedException.class, () -> own.sleep(Duration.ofDays(1)));
        assertThat(own.now()).isEqualTo(Instant.ofEpochSecond(86_400));
    }

    @Test
    void timeStandsStillWhileARunOrANodeIsBusy() throws InterruptedException {
        var steps = new RetryCases.Twice(service);
        List<Thread> sleepers = new ArrayList<>();
        List<Duration> seen = new ArrayList<>();
        service.on("a", number -> {
            Instant before = clock.now();
            Thread sleeper = new Thread(new FutureTask<>(() -> {
                clock.sleep(Duration.ofHours(1));
                return null;
            }));
            sleepers.add(sleeper);
            sleeper.start();
            awaitParked(sleeper);
            seen.add(Duration.between(before, clock.now()));
        });

        new RetryCases_TwiceFlow(steps, options.build()).run();
        sleepers.get(0).join();
        new LoopCases_EachFlow.DoneNode(new LoopCases.Each(service), options.build()).run(List.of("a"));
        sleepers.get(1).join();

        assertThat(seen).containsExactly(Duration.ZERO, Duration.ZERO);
        assertThat(clock.elapsed()).isEqualTo(Duration.ofHours(2));
    }

    record Pending(CompletableFuture<String> stage) {
        @Step
        @Timeout("1m")
        CompletableFuture<String> answer() {
            return stage;
        }
    }

    @Test
    void aStageGetsHalfASecondOfRealTimeBeforeTheClockMovesOn() {
        var flow = new VirtualClockTest_PendingFlow(new Pending(new CompletableFuture<>()), options.build());
        long start = System.nanoTime();

        assertThat(errorOf(flow.tryRun().answer())).startsWith("TimeoutException");

        assertThat(Duration.ofNanos(System.nanoTime() - start)).isAtLeast(Duration.ofMillis(500));
        assertThat(clock.elapsed()).isEqualTo(Duration.ofMinutes(1));
    }
}
