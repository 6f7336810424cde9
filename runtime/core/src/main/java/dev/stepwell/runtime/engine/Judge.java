package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.FallbackPolicy;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Alarm;
import dev.stepwell.runtime.local.Lane;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: matches exceptions and asks helpers, so that the engine gets a value or a {@link Verdict}. */
final class Judge {
    private Judge() {}

    /** Judges a method's value or its {@link Thrown}, and tells the circuit breaker. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable Object judge(
            Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane, @Nullable Object ended) {
        if (ended instanceof Verdict) {
            return ended;
        }
        if (ended instanceof Thrown thrown) {
            return judgeFailure(site, arguments, call, lane, thrown);
        }
        Object answer = site.testsValues ? testValue(site, arguments, call, lane, ended) : ended;
        if (site.breaker != null) {
            site.breaker.count(!(answer instanceof Verdict verdict) || verdict.returned());
        }
        return unlessStopped(answer, lane);
    }

    /** Returns the answer, as the verdict of a stop if one came while it was being worked out. */
    static @Nullable Object unlessStopped(@Nullable Object answer, Lane lane) {
        Reason stop = lane.stopReason();
        return stop == null ? answer : Verdict.of(answer).stoppedBy(stop);
    }

    /** Calls the fallback, whose value the loop's condition sees like any other. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object fallBack(Site<A, I, T> site, A arguments, Call<I, T> call) throws Exception {
        call.value = site.fallback(Objects.requireNonNull(call.error), arguments, call);
        return endsLoop(site, arguments, call) ? Verdict.returned(Reason.CONDITION_MET, call.value) : call.value;
    }

    /** Asks the helpers about a value, and returns it or a {@link Verdict}. */
    static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object testValue(Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane, @Nullable Object value) {
        call.value = value;
        // Without a lambda, because every poll comes this way.
        Object answer;
        boolean late;
        Alarm alarm = lane.alarm(call.scope.deadline);
        try {
            answer = askAbout(value, site, arguments, call);
        } catch (Exception e) {
            answer = Site.failed(e);
        } finally {
            late = alarm.disarm();
        }
        call.value = null;
        answer = UserCode.settle(answer, late, lane, Reason.HELPER_FAILED);
        if (answer instanceof Verdict verdict && !verdict.called()) {
            // The helper did not finish, but the call did, and may have to be undone.
            return new Verdict(verdict.reason(), true, true, value, verdict.error(), 0, false);
        }
        return answer;
    }

    private static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object> @Nullable
            Object askAbout(@Nullable Object value, Site<A, I, T> site, A arguments, Call<I, T> call) throws Exception {
        RetryPolicy retry = site.policy.retry();
        if (retry != null && retry.whenResult() != null && site.rejects(arguments, call)) {
            Exception error = new StepException("'" + retry.whenResult() + "' rejected the value");
            return failure(site, error, true, true, site.retryAfterValue(arguments, call));
        }
        return endsLoop(site, arguments, call) ? Verdict.returned(Reason.CONDITION_MET, value) : value;
    }

    private static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object>
            boolean endsLoop(Site<A, I, T> site, A arguments, Call<I, T> call) throws Exception {
        LoopPolicy loop = site.policy.loop();
        if (loop == null || loop.kind() != LoopPolicy.Kind.WHILE) {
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

    private static <A extends @Nullable Object, I extends @Nullable Object, T extends @Nullable Object>
            Verdict judgeFailure(Site<A, I, T> site, A arguments, Call<I, T> call, Lane lane, Thrown thrown) {
        Exception error = thrown.error();
        boolean called = thrown.kind() != Thrown.Kind.BREAKER_OPEN;
        Reason stop = UserCode.stopBehind(error, lane);
        if (stop != null) {
            return Verdict.failed(stop, called, error);
        }
        if (site.breaker != null && called) {
            site.breaker.count(false);
        }
        RetryPolicy retry = site.policy.retry();
        boolean timedOut = thrown.kind() == Thrown.Kind.TIMED_OUT;
        boolean matches = retry == null
                || (!Causes.match(error, retry.abortOn())
                        && (timedOut || retry.on().isEmpty() || Causes.match(error, retry.on())));
        if (!matches || !site.testsErrors) {
            return failure(site, error, called, matches, Optional.empty());
        }
        Verdict verdict = Verdict.of(UserCode.run(call, lane, Reason.HELPER_FAILED, () -> {
            boolean retries = timedOut || site.retryWhen(error, arguments, call);
            return failure(
                    site, error, called, retries, retries ? site.retryAfter(error, arguments, call) : Optional.empty());
        }));
        if (verdict.reason() == Reason.HELPER_FAILED && verdict.error() != null && !error.equals(verdict.error())) {
            verdict.error().addSuppressed(error);
        }
        return verdict.called() == called ? verdict : Verdict.failed(verdict.reason(), called, verdict.error());
    }

    private static Verdict failure(
            Site<?, ?, ?> site, Exception error, boolean called, boolean retries, Optional<Duration> hint) {
        RetryPolicy retry = site.policy.retry();
        Reason reason = retries ? Reason.CALL_FAILED : Reason.NOT_RETRYABLE;
        long wait = 0;
        if (retry != null && hint.isPresent() && !hint.get().isNegative()) {
            if (hint.get().compareTo(retry.backoff().max()) > 0) {
                reason = Reason.RETRY_AFTER_TOO_LONG;
            } else {
                wait = hint.get().toNanos();
            }
        }
        FallbackPolicy fallback = site.policy.fallback();
        boolean fallsBack = fallback != null && (fallback.on().isEmpty() || Causes.match(error, fallback.on()));
        return new Verdict(reason, called, false, null, error, wait, fallsBack);
    }
}
