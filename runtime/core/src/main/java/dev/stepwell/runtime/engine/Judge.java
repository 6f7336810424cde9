package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.FallbackPolicy;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: matches exceptions and asks helpers, so that the engine gets a value or a {@link Verdict}. */
final class Judge {
    private Judge() {}

    /** Judges a method's value or its {@link Thrown}, and tells the circuit breaker. A verdict stands as it is. */
    static @Nullable Object judge(Call<Object, Object> call, Lane lane, @Nullable Object ended) {
        if (ended instanceof Verdict) {
            return ended;
        }
        if (ended instanceof Thrown thrown) {
            return judgeFailure(call, lane, thrown);
        }
        Object answer = call.site.testsValues ? testValue(call, lane, ended) : ended;
        tellBreaker(call, !(answer instanceof Verdict verdict) || verdict.returned());
        return unlessStopped(answer, lane);
    }

    /** Calls the fallback, whose value the loop's condition sees like any other. */
    static @Nullable Object fallBack(Call<Object, Object> call, Lane lane) {
        Reason stop = UserCode.stopBefore(call, lane);
        if (stop != null) {
            return Verdict.refused(stop);
        }
        Object answer = UserCode.run(call, lane, Reason.HELPER_FAILED, () -> {
            call.value = call.site.fallback(Objects.requireNonNull(call.error), call.arguments, call);
            return askLoop(call);
        });
        return unlessStopped(answer, lane);
    }

    /** Returns the answer, as the verdict of a stop if one came while it was being worked out. */
    static @Nullable Object unlessStopped(@Nullable Object answer, Lane lane) {
        Reason stop = lane.stopReason();
        return stop == null ? answer : Verdict.of(answer).stoppedBy(stop);
    }

    /** Asks the loop's condition about the call's value. The site is given apart, so that a caller's type is kept. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> boolean endsLoop(
            Site<A, I, T> site, A arguments, Call<I, T> call) throws Exception {
        if (!site.testsAhead) {
            return site.test(arguments, call);
        }
        // The test of a @While belongs to the iteration that it would let begin.
        Object previous = call.previous;
        call.previous = call.value;
        call.index++;
        try {
            return !site.test(arguments, call);
        } finally {
            call.index--;
            call.previous = previous;
        }
    }

    private static @Nullable Object testValue(Call<Object, Object> call, Lane lane, @Nullable Object value) {
        call.value = value;
        Object answer = UserCode.run(call, lane, Reason.HELPER_FAILED, () -> askHelpers(call));
        call.value = null;
        return (answer instanceof Verdict verdict && !verdict.called()) ? verdict.afterReturnOf(value) : answer;
    }

    private static @Nullable Object askHelpers(Call<Object, Object> call) throws Exception {
        Site<Object, Object, Object> site = call.site;
        RetryPolicy retry = site.policy.retry();
        if (retry != null && retry.whenResult() != null && site.rejects(call.arguments, call)) {
            Exception error = new StepException("'" + retry.whenResult() + "' rejected the value");
            return failure(site.policy, error, true, true, site.retryAfterValue(call.arguments, call));
        }
        return askLoop(call);
    }

    private static @Nullable Object askLoop(Call<Object, Object> call) throws Exception {
        return endsLoop(call.site, call.arguments, call)
                ? Verdict.returned(Reason.CONDITION_MET, call.value)
                : call.value;
    }

    private static Verdict judgeFailure(Call<Object, Object> call, Lane lane, Thrown thrown) {
        Site<Object, Object, Object> site = call.site;
        Exception error = thrown.error();
        boolean called = thrown.kind() != Thrown.Kind.BREAKER_OPEN;
        Reason stop = UserCode.stopBehind(error, lane);
        if (stop != null) {
            return Verdict.failed(stop, called, error);
        }
        if (called) {
            tellBreaker(call, false);
        }
        RetryPolicy retry = site.policy.retry();
        boolean timedOut = thrown.kind() == Thrown.Kind.TIMED_OUT;
        boolean matches = retry == null
                || (!Causes.match(error, retry.abortOn())
                        && (timedOut || retry.on().isEmpty() || Causes.match(error, retry.on())));
        if (!matches || !site.testsErrors) {
            return failure(site.policy, error, called, matches, Optional.empty());
        }
        Verdict verdict = Verdict.of(UserCode.run(call, lane, Reason.HELPER_FAILED, () -> {
            boolean retries = timedOut || site.retryWhen(error, call.arguments, call);
            Optional<Duration> hint = retries ? site.retryAfter(error, call.arguments, call) : Optional.empty();
            return failure(site.policy, error, called, retries, hint);
        }));
        if (verdict.reason() == Reason.HELPER_FAILED && verdict.error() != null && !error.equals(verdict.error())) {
            verdict.error().addSuppressed(error);
        }
        return verdict.called() == called ? verdict : Verdict.failed(verdict.reason(), called, verdict.error());
    }

    private static void tellBreaker(Call<?, ?> call, boolean succeeded) {
        if (call.site.breaker != null) {
            // A durable host may judge a child run elsewhere than it entered it.
            call.site.breaker.count(succeeded, call.site.node().child == null || !call.scope.run().durable);
        }
    }

    private static Verdict failure(
            StepPolicy step, Exception error, boolean called, boolean retries, Optional<Duration> hint) {
        RetryPolicy retry = step.retry();
        Reason reason = retries ? Reason.CALL_FAILED : Reason.NOT_RETRYABLE;
        long wait = 0;
        if (retry != null && hint.isPresent() && !hint.get().isNegative()) {
            if (hint.get().compareTo(retry.backoff().max()) > 0) {
                reason = Reason.RETRY_AFTER_TOO_LONG;
            } else {
                wait = hint.get().toNanos();
            }
        }
        FallbackPolicy fallback = step.fallback();
        boolean fallsBack = fallback != null && (fallback.on().isEmpty() || Causes.match(error, fallback.on()));
        return new Verdict(reason, called, false, null, error, wait, fallsBack);
    }
}
