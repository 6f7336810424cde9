package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.LocalHarness;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.Plan;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** No run passes its plan, whatever fails. */
class BoundsTest {
    /** Decides what each call does, from a seed and the chances that the seed picks. */
    static final class Dice {
        private static final double[] CHANCES = {0, 0.2, 0.5, 0.8, 1};
        private final long seed;
        private final Random random;
        private final double failing;
        private final double finishing;
        private final boolean lastRetrySucceeds;
        private long calls;

        Dice(long seed) {
            this.seed = seed;
            random = new Random(new SplittableRandom(seed).nextLong());
            failing = CHANCES[random.nextInt(5)];
            finishing = CHANCES[random.nextInt(3)];
            lastRetrySucceeds = random.nextBoolean();
        }

        /** Makes a call of a step method that is allowed so many attempts. */
        synchronized int call(Attempt attempt, int attempts) throws IOException {
            calls++;
            return undo(attempt, attempts);
        }

        /** Draws from the call's own stream, so that the order of workers changes nothing. */
        int undo(Attempt attempt, int attempts) throws IOException {
            SplittableRandom own =
                    new SplittableRandom(seed << 32 ^ attempt.toString().hashCode());
            if (own.nextDouble() < failing && !(lastRetrySucceeds && attempt.number() == attempts)) {
                throw new IOException();
            }
            return own.nextInt(100);
        }

        synchronized boolean finished() {
            return random.nextDouble() < finishing;
        }

        synchronized Optional<Duration> hint(int most) {
            return Optional.of(Duration.ofSeconds(random.nextBoolean() ? most : random.nextInt(most + 2)));
        }

        synchronized Items items(int most) {
            return Items.count(random.nextBoolean() ? most : random.nextInt(most + 2));
        }
    }

    @Workflow(input = Items.class)
    record Exact(Dice dice) {
        @Step
        @Loop(items = "items", max = 4)
        @Retry(max = 2, backoff = @Backoff(multiplier = 3, jitter = Jitter.NONE))
        int each(String item, Attempt attempt) throws IOException {
            return dice.call(attempt, 3);
        }

        @Step
        @Until(value = "finished", max = 4, every = "2s", upTo = "5s")
        @Retry(max = 1, backoff = @Backoff(jitter = Jitter.NONE))
        int poll(Attempt attempt) throws IOException {
            return dice.call(attempt, 2);
        }

        boolean finished(int value) {
            return dice.finished();
        }
    }

    @Workflow(input = Items.class)
    record Budgets(Dice dice) {
        @Step(optional = true)
        @Loop(items = "items", max = 4, concurrency = 2)
        @Retry(budget = "125%", backoff = @Backoff(jitter = Jitter.ADDITIVE))
        int each(String item, Attempt attempt) throws IOException {
            return dice.call(attempt, 4);
        }

        @Step
        @While(value = "more", max = 5, every = "1s")
        @Retry(max = 2, budget = "60%")
        void drain(Attempt attempt) throws IOException {
            dice.call(attempt, 3);
        }

        boolean more() {
            return !dice.finished();
        }
    }

    @Workflow(input = Items.class)
    record Hints(Dice dice) {
        @Step(optional = true)
        @Loop(items = "items", max = 4)
        @Retry(max = 2, retryAfter = "hint", backoff = @Backoff(max = "9s", jitter = Jitter.FULL))
        @Undo("undo")
        int hinted(String item, Attempt attempt) throws IOException {
            return dice.call(attempt, 3);
        }

        @Retry(max = 2, backoff = @Backoff(initial = "20s", jitter = Jitter.ADDITIVE))
        void undo(Optional<Integer> value, Attempt attempt) throws IOException {
            dice.undo(attempt, 3);
        }

        @Step(when = "heads")
        @Retry(max = 9, within = "20s", retryAfter = "hint", backoff = @Backoff(max = "9s"))
        int timed(Attempt attempt) throws IOException {
            return dice.call(attempt, 10);
        }

        @Step(unless = "heads")
        @Retry(max = 4, whenResult = "low")
        int picky(Attempt attempt) throws IOException {
            return dice.call(attempt, 5);
        }

        Optional<Duration> hint(IOException error) {
            return dice.hint(9);
        }

        boolean heads() {
            return dice.finished();
        }

        boolean low(int value) {
            return value < 50;
        }
    }

    @Workflow(input = Items.class)
    record Parent(Dice dice) {
        @Step(optional = true, parallel = "both")
        @Loop(items = "items", max = 4)
        @Retry(max = 1, backoff = @Backoff(jitter = Jitter.NONE))
        @Subflow(Exact.class)
        Items retried(String item, Attempt attempt) throws IOException {
            dice.call(attempt, 1);
            return dice.items(4);
        }

        @Step(parallel = "both")
        @Subflow(Hints.class)
        Items once(Attempt attempt) throws IOException {
            dice.call(attempt, 1);
            return dice.items(4);
        }
    }

    /** The most calls and waiting that any of the runs took. */
    private record Most(long calls, Duration waiting) {}

    private static <R extends FlowResult> Most check(BiFunction<Dice, RunOptions, AbstractFlow<Items, ?, R>> make) {
        Most most = new Most(0, Duration.ZERO);
        for (long seed = 0; seed < 400; seed++) {
            Dice dice = new Dice(seed);
            LocalHarness harness = new LocalHarness();
            harness.deploy(RunOptions.builder().seed(seed), built -> make.apply(dice, built))
                    .run("id", dice.items(4));

            Plan plan = make.apply(dice, RunOptions.defaults()).plan();
            Duration waiting = harness.waits().stream().reduce(Duration.ZERO, Duration::plus);
            assertWithMessage("calls with seed %s", seed).that(dice.calls).isAtMost(plan.maxCalls());
            assertWithMessage("waits with seed %s", seed).that(waiting).isAtMost(plan.maxWait());
            most = new Most(Math.max(most.calls(), dice.calls), Collections.max(List.of(most.waiting(), waiting)));
        }
        return most;
    }

    @Test
    void plainLoopsAndPollsReachTheirBoundsExactly() {
        Plan plan = new BoundsTest_ExactFlow(new Exact(new Dice(0))).plan();

        assertThat(new Most(plan.maxCalls(), plan.maxWait()))
                .isEqualTo(new Most(4 * 3 + 4 * 2, Duration.ofSeconds(31)));
        assertThat(check((dice, built) -> new BoundsTest_ExactFlow(new Exact(dice), built)))
                .isEqualTo(new Most(plan.maxCalls(), plan.maxWait()));
    }

    @Test
    void budgetsAndConcurrencyStayWithinThePlan() {
        assertThat(check((dice, built) -> new BoundsTest_BudgetsFlow(new Budgets(dice), built))
                        .calls())
                .isEqualTo(4 + 5 + 5 + 3);
    }

    @Test
    void hintsTimeLimitsBranchesAndUndosStayWithinThePlan() {
        assertThat(check((dice, built) -> new BoundsTest_HintsFlow(new Hints(dice), built))
                        .calls())
                .isAtLeast(17);
    }

    @Test
    void subflowsStayWithinThePlan() {
        Most most = check((dice, built) -> new BoundsTest_ParentFlow(
                new Parent(dice),
                new BoundsTest_ExactFlow(new Exact(dice)),
                new BoundsTest_HintsFlow(new Hints(dice)),
                built));

        assertThat(most.calls()).isAtLeast(100);
    }
}
