package dev.stepwell.conformance.stress;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * Runs {@link Storm} under seeded chaos, and checks the books after every run. A seed fixes the failures, delays and
 * cancellation, though not how threads interleave. {@code -Dstress.runs=100000} makes it a long round.
 */
class StressTest {
    private static final int RUNS = Integer.getInteger("stress.runs", 1000);

    private final ExecutorService roomy = Executors.newCachedThreadPool();
    private final List<ExecutorService> cramped =
            List.of(Executors.newFixedThreadPool(1), Executors.newFixedThreadPool(3));
    private final Map<String, Integer> endings = new TreeMap<>();

    @AfterEach
    void shutDown() {
        roomy.shutdown();
        cramped.forEach(ExecutorService::shutdown);
    }

    @Test
    void everyRunKeepsItsBooksInOrder() throws Exception {
        for (long seed = 0; seed < RUNS; seed++) {
            try {
                run(seed);
            } catch (AssertionError | TimeoutException e) {
                throw new AssertionError("with seed " + seed, e);
            }
        }

        System.out.println(RUNS + " stress runs ended as " + endings);
        assertThat(endings.keySet()).containsAtLeast("SUCCEEDED", "CANCELLED", "DEADLINE", "TOLERANCE_EXCEEDED");
        assertThat(Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith("stepwell") && !thread.isDaemon()))
                .isEmpty();
    }

    private void run(long seed) throws Exception {
        // Real time finds the races of the watchdog, and lets a small pool be too small without holding a clock back.
        boolean real = seed % 10 == 0;
        FlowClock clock = real ? FlowClock.system() : new VirtualClock();
        Chaos chaos = new Chaos(seed, clock);
        SplittableRandom dice = chaos.dice("wiring");
        Phaser tasks = new Phaser(1);
        AtomicLong waited = new AtomicLong();
        RunOptions.Builder options = RunOptions.builder().clock(clock).seed(seed);
        if (dice.nextBoolean()) {
            options.executor(watched(real ? cramped.get(dice.nextInt(2)) : roomy, tasks, chaos));
        }
        if (dice.nextBoolean()) {
            options.listener(event -> {
                if (event instanceof FlowEvent.Waiting wait && wait.kind() != FlowEvent.WaitKind.RATE_LIMIT) {
                    waited.addAndGet(wait.duration().toNanos());
                }
            });
        }
        var middle = new Storm_MiddleFlow(new Storm.Middle(chaos), new Storm_LeafFlow(new Storm.Leaf(chaos)));
        StormFlow flow = new StormFlow(new Storm(chaos), middle, options.build());
        Storm.Batch input = chaos.input("root");

        StormFlow.Result result =
                dice.nextBoolean() ? inPlace(flow, input, chaos) : inBackground(flow, input, chaos, dice);

        assertWithMessage("calls still running").that(chaos.running.get()).isEqualTo(0);
        tasks.awaitAdvanceInterruptibly(tasks.arrive(), 60, TimeUnit.SECONDS);
        assertThat(chaos.faults).isEmpty();
        assertThat((long) chaos.methodCalls.get()).isAtMost(flow.plan().maxCalls());
        assertThat(Duration.ofNanos(waited.get())).isAtMost(flow.plan().maxWait());
        checkItems(result.trees(), input);
        checkItems(result.timed(), input);
        checkTimedCalls(result.timed(), chaos);
        checkRate(chaos.limitedAt);
        checkUndos(result, chaos);
        endings.merge(result.failure().map(failure -> failure.reason().name()).orElse("SUCCEEDED"), 1, Integer::sum);
    }

    private static StormFlow.Result inPlace(StormFlow flow, Storm.Batch input, Chaos chaos) {
        chaos.canceller.complete(Thread.currentThread()::interrupt);
        StormFlow.Result result = flow.tryRun(input);
        boolean flagged = Thread.interrupted();
        assertWithMessage("the flag of a run that nobody interrupted")
                .that(flagged && !chaos.cancelling)
                .isFalse();
        if (result.failure()
                .filter(failure -> failure.reason() == Reason.CANCELLED)
                .isPresent()) {
            assertWithMessage("the flag of a cancelled run").that(flagged).isTrue();
        }
        return result;
    }

    private static StormFlow.Result inBackground(StormFlow flow, Storm.Batch input, Chaos chaos, SplittableRandom dice)
            throws Exception {
        RunHandle<StormFlow.Result> handle = flow.start(input);
        chaos.canceller.complete(handle::cancel);
        if (dice.nextInt(4) == 0) {
            LockSupport.parkNanos(dice.nextInt(1_000_000));
            chaos.cancel();
        }
        StormFlow.Result result = handle.result().get(60, TimeUnit.SECONDS);
        assertWithMessage("runs of the always step").that(chaos.tidied.get()).isEqualTo(1);
        return result;
    }

    /** Counts the pool's tasks, and notes any that hands its thread back interrupted. */
    private static Executor watched(Executor pool, Phaser tasks, Chaos chaos) {
        return task -> {
            tasks.register();
            pool.execute(() -> {
                task.run();
                if (Thread.interrupted()) {
                    chaos.faults.add("an interrupt leaked into the pool");
                }
                tasks.arriveAndDeregister();
            });
        };
    }

    private static void checkItems(LoopResult<String, ?> loop, Storm.Batch input) {
        var results = loop.results();
        assertThat(results.stream().map(ItemResult::item).toList())
                .isEqualTo(input.names().subList(0, loop.iterations()));
        assertThat(loop.values())
                .isEqualTo(results.stream()
                        .filter(ItemResult::succeeded)
                        .map(ItemResult::value)
                        .toList());
        assertThat(loop.values().size() + loop.errors().size()).isEqualTo(loop.iterations());
        assertThat(results.stream().mapToLong(ItemResult::attempts).sum()).isEqualTo(loop.attempts());
        if (loop.succeeded()) {
            assertThat(loop.iterations()).isEqualTo(input.names().size());
        }
    }

    private static void checkTimedCalls(LoopResult<String, String> timed, Chaos chaos) {
        Map<String, Integer> made = new HashMap<>(chaos.calls);
        made.keySet().removeIf(name -> !chaos.steps.get(name).equals("timed"));
        for (var item : timed.results()) {
            String name = item.item() + "/timed";
            assertWithMessage("calls of %s", name).that(item.attempts()).isEqualTo(made.getOrDefault(name, 0));
            assertThat(item.toOptional().orElse(name)).isEqualTo(name);
            made.remove(name);
        }
        assertWithMessage("calls that no result accounts for").that(made).isEmpty();
    }

    /** After a burst of two, calls are half a millisecond apart. */
    private static void checkRate(List<Long> times) {
        for (int last = 2; last < times.size(); last++) {
            for (int first = 0; first < last - 1; first++) {
                assertWithMessage("the time from call %s to call %s", first, last)
                        .that(times.get(last) - times.get(first))
                        .isAtLeast((last - first - 1) * 500_000L);
            }
        }
    }

    /** What a successful run kept is never undone. Everything else that took effect is undone exactly once. */
    private static void checkUndos(StormFlow.Result result, Chaos chaos) {
        Set<String> kept = new HashSet<>();
        if (result.succeeded()) {
            kept.add(result.opened().value());
            result.trees().values().forEach(kept::addAll);
            result.timed().valuesToOptional().ifPresent(kept::addAll);
        }
        assertThat(chaos.steps.keySet()).containsAtLeastElementsIn(chaos.undos.keySet());
        Set<String> reported = new HashSet<>();
        result.trees().values().forEach(reported::addAll);
        chaos.steps.forEach((name, step) -> {
            boolean plain = step.equals("opened") || step.equals("held");
            boolean certain =
                    step.equals("timed") || (plain && (chaos.inTime.contains(name) || reported.contains(name)));
            boolean possible = certain || (plain && chaos.returned.contains(name));
            var undos = assertWithMessage("undos of %s in: %s", name, result).that(chaos.undos.getOrDefault(name, 0));
            undos.isAtLeast(certain && !kept.contains(name) ? 1 : 0);
            undos.isAtMost(possible && !kept.contains(name) ? 1 : 0);
        });
    }
}
