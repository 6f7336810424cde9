package dev.stepwell.dsl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Jitter;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a property on many random cases, the same on every run. */
final class Seeded {
    private static final int CASES = 2_000;

    private Seeded() {}

    static void forAll(Consumer<SplittableRandom> property) {
        for (int seed = 0; seed < CASES; seed++) {
            try {
                property.accept(new SplittableRandom(seed));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("fails for seed " + seed, e);
            }
        }
    }

    /** Returns a duration of any magnitude, from nanoseconds to the longest. */
    static Duration duration(SplittableRandom random) {
        return Duration.ofNanos(random.nextLong(Durations.LONGEST.toNanos() + 1) >> random.nextInt(62));
    }

    static BackoffPolicy backoff(SplittableRandom random) {
        List<Duration> ends =
                Stream.of(duration(random), duration(random)).sorted().toList();
        double multiplier = pick(random, 1.0, 1.01, 1.5, 2.0, 10.0, 1e300);
        return new BackoffPolicy(ends.get(0), multiplier, ends.get(1), pick(random, Jitter.values()));
    }

    /** Returns text that is close to what the parsers accept. */
    static String nearlyValid(SplittableRandom random) {
        String[] pieces = "0|1|25|999999999999999999|.|-|%|/| |s|ms|h|d|P|T|e|٣".split("\\|", -1);
        return Stream.generate(() -> pick(random, pieces))
                .limit(random.nextInt(7))
                .collect(Collectors.joining());
    }

    /** Checks that a parser reads back what it printed, and refuses all else in its own words. */
    static <T> void readsBackOrRefuses(Function<String, T> parse, Function<T, String> print) {
        forAll(random -> {
            T value;
            try {
                value = parse.apply(nearlyValid(random));
            } catch (IllegalArgumentException e) {
                assertThat(e.getClass()).isEqualTo(IllegalArgumentException.class);
                return;
            }
            assertThat(parse.apply(print.apply(value))).isEqualTo(value);
        });
    }

    @SafeVarargs
    static <T> T pick(SplittableRandom random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
