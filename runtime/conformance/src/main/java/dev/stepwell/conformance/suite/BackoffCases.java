package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** {@code @Backoff}. */
abstract class BackoffCases extends Cases {
    /** Each step fails as long as its name is scripted to. */
    record Kinds(Service service) {
        @Step
        @Retry(max = 5, backoff = @Backoff(initial = "2s", multiplier = 3, max = "1m", jitter = Jitter.NONE))
        void none() throws Exception {
            service.call("none");
        }

        @Step
        @Retry(max = 12, backoff = @Backoff(max = "8s"))
        void proportional() throws Exception {
            service.call("proportional");
        }

        @Step
        @Retry(max = 12, backoff = @Backoff(initial = "1h", max = "8h", jitter = Jitter.FULL))
        void full() throws Exception {
            service.call("full");
        }

        @Step
        @Retry(max = 12, backoff = @Backoff(max = "8s", jitter = Jitter.ADDITIVE))
        void additive() throws Exception {
            service.call("additive");
        }
    }

    private List<Duration> waitsOf(String step) {
        int before = harness.waits().size();
        service.fail(step);
        flow(BackoffCases_KindsFlow::new, new Kinds(service)).run();
        return harness.waits().stream().skip(before).toList();
    }

    /** Checks twelve waits against shares of their base wait, which doubles from one unit to eight. */
    private static void assertSpread(List<Duration> waits, Duration unit, double low, double high, int cap) {
        assertThat(waits).hasSize(12);
        for (int n = 0; n < waits.size(); n++) {
            double base = Math.min(1 << n, 8);
            double units = (double) waits.get(n).toNanos() / unit.toNanos();
            assertWithMessage("wait %s", n).that(units).isAtLeast(low * base);
            assertWithMessage("wait %s", n).that(units).isAtMost(Math.min(high * base, cap));
        }
        assertWithMessage("different waits at the cap")
                .that(Set.copyOf(waits.subList(3, 12)).size())
                .isAtLeast(6);
    }

    @Test
    void withoutJitterWaitsGrowByTheMultiplierUpToTheCap() {
        waitsOf("none");

        assertWaitsInSeconds(2, 6, 18, 54, 60);
    }

    @Test
    void proportionalJitterStaysWithinHalfOfTheBaseAndUnderTheCap() {
        assertSpread(waitsOf("proportional"), Duration.ofSeconds(1), 0.5, 1.5, 8);
    }

    @Test
    void fullJitterStaysUnderTheBase() {
        assertSpread(waitsOf("full"), Duration.ofHours(1), 0, 1, 8);
    }

    @Test
    void additiveJitterAloneMayPassTheCap() {
        List<Duration> waits = waitsOf("additive");

        assertSpread(waits, Duration.ofSeconds(1), 1, 2, 16);
        assertThat(Collections.max(waits)).isGreaterThan(Duration.ofSeconds(8));
    }

    @Test
    void theSameSeedGivesTheSameWaitsAndAnotherGivesOthers() {
        needs(Ability.SEED);
        options.seed(1);
        List<Duration> first = waitsOf("proportional");
        List<Duration> again = waitsOf("proportional");
        options.seed(2);

        assertThat(again).isEqualTo(first);
        assertThat(waitsOf("proportional")).isNotEqualTo(first);
    }

    @Test
    void withoutASeedRunsDoNotWaitInStep() {
        assertThat(waitsOf("proportional")).isNotEqualTo(waitsOf("proportional"));
    }

    @Workflow(input = Items.class)
    record Herd(Service service) {
        @Step
        @Loop(items = "items")
        @Retry(max = 1, backoff = @Backoff(initial = "30s"))
        void done(String item) throws Exception {
            service.call(item);
        }
    }

    @Test
    void itemsDoNotWaitInStep() {
        service.fail("a");

        flow(BackoffCases_HerdFlow::new, new Herd(service)).run(Items.of("a", "a", "a", "a", "a", "a"));

        assertThat(Set.copyOf(harness.waits()).size()).isAtLeast(4);
    }
}
