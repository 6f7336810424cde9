package dev.stepwell.runtime.plan;

import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.internal.BackoffPolicy;
import dev.stepwell.dsl.internal.BreakerPolicy;
import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.Rate;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.Share;
import dev.stepwell.dsl.internal.Spelling;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.dsl.internal.UndoPolicy;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rebuilds one method's policy from its overrides. Timing and concurrency may change, and counts may fall. */
final class Tuner {
    private static final Set<String> ANNOTATIONS = Set.of(
            "loop",
            "until",
            "while",
            "retry",
            "backoff",
            "timeout",
            "rate",
            "ratelimit",
            "circuit",
            "circuitbreaker",
            "workflow",
            "deadline");

    private final Overrides overrides;
    private final StepPolicy step;
    private final String prefix;

    Tuner(Overrides overrides, StepPolicy step, String method) {
        this.overrides = overrides;
        this.step = step;
        this.prefix = method + ".";
    }

    /** Returns how many parts of a key come before the first that starts an annotation's name, or 0 if none does. */
    static int wordsBeforeAnnotation(List<String> parts) {
        return IntStream.range(0, parts.size())
                .filter(i -> ANNOTATIONS.contains(Overrides.fold(parts.get(i))))
                .findFirst()
                .orElse(0);
    }

    StepPolicy tune() {
        UndoPolicy undo = step.undo();
        return new StepPolicy(
                step.workflow(),
                step.name(),
                step.key(),
                step.reads(),
                step.followsPaths(),
                step.takesAttempt(),
                step.control(),
                step.loop() == null ? null : loop(step.loop()),
                step.fallback(),
                step.retry() == null ? null : retry(step.retry()),
                step.breaker() == null ? null : breaker(step.breaker()),
                step.limit() == null ? null : limit(step.limit()),
                step.timeout() == null
                        ? null
                        : read(Tuner::positive, "timeout.value", "timeout").orElse(step.timeout()),
                undo == null ? null : new UndoPolicy(overrides.apply(undo.helper()), undo.failedCallsToo()));
    }

    private LoopPolicy loop(LoopPolicy loop) {
        boolean items = loop.kind() == LoopPolicy.Kind.ITEMS;
        String name = items ? "loop" : loop.kind().name().toLowerCase(Locale.ROOT);
        return new LoopPolicy(
                loop.kind(),
                lower(name + ".max", 1, loop.max()),
                loop.items(),
                loop.condition(),
                loop.from(),
                loop.previous(),
                items ? tolerate(loop) : null,
                items
                        ? read(text -> concurrency(text, loop), "loop.concurrency")
                                .orElse(loop.concurrency())
                        : 1,
                items ? loop.pause() : pause(name, loop.pause()),
                loop.collect(),
                loop.onMax());
    }

    private @Nullable Share tolerate(LoopPolicy loop) {
        // Without the attribute no failure is accepted, so it can only be made to fail fast.
        Share most = Objects.requireNonNullElse(loop.tolerate(), Share.count(0));
        return read(text -> lower(Share.parse(text), most, loop.max()), "loop.tolerate")
                .orElse(loop.tolerate());
    }

    private BackoffPolicy pause(String name, BackoffPolicy declared) {
        Duration every = read(Durations::parse, name + ".every").orElse(declared.initial());
        Duration upTo = read(Durations::parse, name + ".upTo")
                .orElse(declared.max().equals(declared.initial()) ? every : declared.max());
        if (every.isZero() && upTo.equals(declared.max())) {
            return LoopPolicy.pause(every, every);
        }
        if (every.isZero() && !upTo.isZero()) {
            throw overrides.refusal(List.of(prefix + name + ".upTo"), "there is no pause to double; set every too");
        }
        inOrder(every, upTo, name + ".every", name + ".upTo");
        return LoopPolicy.pause(every, upTo);
    }

    private RetryPolicy retry(RetryPolicy retry) {
        LoopPolicy loop = step.loop();
        Share budget = retry.budget();
        return new RetryPolicy(
                lower("retry.max", 0, retry.max()),
                backoff(retry.backoff()),
                retry.on(),
                retry.abortOn(),
                retry.when(),
                retry.whenResult(),
                retry.retryAfter(),
                retry.narrowSubject(),
                read(Tuner::positive, "retry.within").orElse(retry.within()),
                loop == null
                        ? budget
                        : read(text -> lower(Share.parse(text), budget, loop.max()), "retry.budget")
                                .orElse(budget));
    }

    private BackoffPolicy backoff(BackoffPolicy declared) {
        BackoffPolicy backoff = new BackoffPolicy(
                read(Durations::parse, inBackoff("initial")).orElse(declared.initial()),
                read(Tuner::multiplier, inBackoff("multiplier")).orElse(declared.multiplier()),
                read(Durations::parse, inBackoff("max")).orElse(declared.max()),
                read(Tuner::jitter, inBackoff("jitter")).orElse(declared.jitter()));
        if (!backoff.equals(declared)) {
            inOrder(
                    backoff.initial(),
                    backoff.max(),
                    "retry.backoff.initial",
                    "retry.backoff.max",
                    "backoff.initial",
                    "backoff.max");
        }
        return backoff;
    }

    private static String[] inBackoff(String attribute) {
        return new String[] {"retry.backoff." + attribute, "backoff." + attribute};
    }

    private BreakerPolicy breaker(BreakerPolicy breaker) {
        return new BreakerPolicy(
                lower("circuitBreaker.failures", 1, breaker.failures()),
                read(Tuner::positive, "circuitBreaker.coolDown").orElse(breaker.coolDown()));
    }

    private LimitPolicy limit(LimitPolicy limit) {
        return new LimitPolicy(
                read(Rate::parse, "rateLimit.value", "rateLimit").orElse(limit.rate()),
                lower("rateLimit.burst", 1, limit.burst()),
                limit.name());
    }

    private void inOrder(Duration first, Duration longest, String... attributes) {
        if (first.compareTo(longest) > 0) {
            throw overrides.refusal(
                    List.of(keys(attributes)),
                    attributes[0] + " (" + Durations.format(first) + ") would be above " + attributes[1] + " ("
                            + Durations.format(longest) + "); change both");
        }
    }

    private int lower(String attribute, int least, int declared) {
        Function<String, Integer> parser = text -> {
            int count = count(text, least);
            if (count > declared) {
                throw raised(declared);
            }
            return count;
        };
        return read(parser, attribute).orElse(declared);
    }

    private static Share lower(Share share, @Nullable Share declared, int items) {
        if (declared == null || share.amount() == 0) {
            return share;
        }
        if (declared.relative() && !share.relative()) {
            throw new IllegalArgumentException(
                    "with few items a count is more than the " + declared + " that the code says; write a percentage");
        }
        if (declared.relative() ? share.amount() > declared.amount() : share.of(items) > declared.amount()) {
            throw raised(declared);
        }
        return share;
    }

    private static IllegalArgumentException raised(Object declared) {
        return new IllegalArgumentException("a count may fall but not rise, and the code says " + declared);
    }

    private static int concurrency(String text, LoopPolicy loop) {
        int concurrency = count(text, 1);
        if (concurrency > LoopPolicy.MOST_CONCURRENCY) {
            throw new IllegalArgumentException("the limit is " + PolicyText.number(LoopPolicy.MOST_CONCURRENCY));
        }
        if (concurrency > 1 && (loop.previous() || loop.condition() != null)) {
            throw new IllegalArgumentException("a loop with @Previous or until runs one item at a time");
        }
        return concurrency;
    }

    private static int count(String text, int least) {
        String clean = Spelling.normalize(text).replace("_", "");
        if (!clean.matches("[0-9]{1,9}") || Integer.parseInt(clean) < least) {
            throw new IllegalArgumentException("write a whole number from " + least);
        }
        return Integer.parseInt(clean);
    }

    private static double multiplier(String text) {
        String clean = Spelling.normalize(text);
        if (!clean.matches("[0-9]{1,9}(\\.[0-9]+)?") || Double.parseDouble(clean) < 1) {
            throw new IllegalArgumentException("write a number from 1, such as 1.5");
        }
        return Double.parseDouble(clean);
    }

    private static Jitter jitter(String text) {
        return Arrays.stream(Jitter.values())
                .filter(jitter -> jitter.name().equalsIgnoreCase(Spelling.normalize(text)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("write one of " + Arrays.toString(Jitter.values())));
    }

    static Duration positive(String text) {
        Duration duration = Durations.parse(text);
        if (duration.isZero()) {
            throw new IllegalArgumentException("it must be above zero");
        }
        return duration;
    }

    private <T> Optional<T> read(Function<String, T> parser, String... attributes) {
        return overrides.read(step, parser, keys(attributes));
    }

    private String[] keys(String... attributes) {
        return Arrays.stream(attributes).map(attribute -> prefix + attribute).toArray(String[]::new);
    }
}
