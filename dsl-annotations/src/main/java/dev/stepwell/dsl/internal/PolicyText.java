package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.OnMax;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts a policy into words, for generated Javadoc and for plans. The result is plain text, which callers escape. */
public final class PolicyText {
    private final List<String> clauses = new ArrayList<>();

    private PolicyText() {}

    /** Returns one clause for each thing that the policy does, outermost first, each reading on from "The step". */
    public static List<String> clauses(StepPolicy step) {
        PolicyText text = new PolicyText();
        text.control(step.control());
        if (step.loop() != null) {
            text.loop(step.loop());
        }
        if (step.retry() != null) {
            text.retry(step.retry(), step.loop() != null);
        }
        text.guards(step);
        text.recovery(step);
        return List.copyOf(text.clauses);
    }

    /** Returns a number with its noun, such as {@code 2,031 calls}. */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** Returns a number with its thousands marked, the same in every locale. */
    public static String number(long number) {
        String digits = Long.toString(number);
        return number < 1000 ? digits : number(number / 1000) + "," + digits.substring(digits.length() - 3);
    }

    private void control(ControlPolicy control) {
        add(control.when() != null, "runs only when " + control.when());
        add(control.unless() != null, "runs unless " + control.unless());
        add(control.always(), "runs even after a failure");
        add(control.parallel() != null, "runs together with group " + control.parallel());
        add(control.optional(), "may fail without ending the run");
    }

    private void loop(LoopPolicy loop) {
        if (loop.kind() == LoopPolicy.Kind.ITEMS) {
            clauses.add("loops over at most " + count(loop.max(), "item") + " of " + loop.items()
                    + part(loop.concurrency() > 1, ", " + loop.concurrency() + " at once")
                    + part(loop.condition() != null, ", until " + loop.condition()));
        } else {
            clauses.add("repeats " + (loop.kind() == LoopPolicy.Kind.WHILE ? "while " : "until ") + loop.condition()
                    + ", at most " + count(loop.max(), "time")
                    + part(!loop.pause().initial().isZero(), ", pausing " + waits(loop.pause())));
        }
        add(loop.from() != null, "starts from " + loop.from());
        if (loop.tolerate() != null) {
            clauses.add(
                    loop.tolerate().amount() == 0
                            ? "halts at the first failure"
                            : "tolerates " + loop.tolerate() + " failing");
        }
        add(loop.collect(), "collects every value");
        add(loop.onMax() == OnMax.CONTINUE, "goes on at its limit");
    }

    private void retry(RetryPolicy retry, boolean loops) {
        BackoffPolicy backoff = retry.backoff();
        String jitter = part(
                backoff.jitter() != Jitter.NONE,
                " with " + backoff.jitter().name().toLowerCase(Locale.ROOT) + " jitter");
        clauses.add("retries up to " + count(retry.max(), "time")
                + part(!retry.on().isEmpty(), " on " + simpleNames(retry.on()))
                + part(retry.when() != null, " when " + retry.when())
                + part(retry.whenResult() != null, ", also for a value that " + retry.whenResult() + " rejects")
                + part(!retry.abortOn().isEmpty(), ", never on " + simpleNames(retry.abortOn()))
                + (backoff.initial().isZero() ? ", at once" : ", waiting " + waits(backoff) + jitter)
                + part(retry.retryAfter() != null, " or as long as " + retry.retryAfter() + " asks")
                + (retry.within() == null ? "" : ", within " + Durations.format(retry.within()))
                + part(loops && retry.budget() != null, ", on a budget of " + retry.budget()));
    }

    private void guards(StepPolicy step) {
        if (step.breaker() != null) {
            clauses.add("stops calling for " + Durations.format(step.breaker().coolDown()) + " after "
                    + count(step.breaker().failures(), "failure") + " in a row");
        }
        LimitPolicy limit = step.limit();
        if (limit != null) {
            clauses.add("keeps to " + limit.rate() + part(limit.burst() > 1, " in bursts of " + limit.burst())
                    + part(limit.name() != null, ", shared as " + limit.name()));
        }
        if (step.timeout() != null) {
            clauses.add("times out after " + Durations.format(step.timeout()));
        }
    }

    private void recovery(StepPolicy step) {
        FallbackPolicy fallback = step.fallback();
        if (fallback != null) {
            clauses.add("falls back to " + fallback.helper()
                    + part(!fallback.on().isEmpty(), " on " + simpleNames(fallback.on())));
        }
        UndoPolicy undo = step.undo();
        if (undo != null) {
            List<String> own = clauses(undo.helper());
            clauses.add("is undone by " + undo.helper().name() + part(undo.failedCallsToo(), ", failed calls too")
                    + part(!own.isEmpty(), " (which " + String.join(" and ", own) + ")"));
        }
    }

    private static String waits(BackoffPolicy backoff) {
        boolean grows = backoff.multiplier() > 1 && backoff.initial().compareTo(backoff.max()) < 0;
        return Durations.format(backoff.initial()) + part(grows, " to " + Durations.format(backoff.max()));
    }

    private static String simpleNames(List<String> types) {
        return types.stream()
                .map(type -> type.substring(type.lastIndexOf('.') + 1))
                .collect(Collectors.joining(" or "));
    }

    private void add(boolean applies, String clause) {
        if (applies) {
            clauses.add(clause);
        }
    }

    private static String part(boolean applies, String text) {
        return applies ? text : "";
    }
}
