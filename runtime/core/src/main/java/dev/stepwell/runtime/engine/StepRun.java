package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Takes one step from its keys to its full read, and decides what its items' endings add up to. */
final class StepRun<I extends @Nullable Object, T extends @Nullable Object, R extends StepResult> {
    private final Scope scope;
    private final Node<?, ?, I, T, R> node;
    private final StepPolicy policy;
    private final Span span;
    private boolean live;

    private StepRun(Scope scope, Node<?, ?, I, T, R> node) {
        this.scope = scope;
        this.node = node;
        this.policy = node.policy;
        this.span = scope.span.openStep(scope, policy);
        this.live = !scope.run.durable;
    }

    static <K extends @Nullable Object, R extends StepResult> R run(
            Scope scope, Node<K, ?, ?, ?, R> node, K keys, @Nullable Verdict first) {
        return new StepRun<>(scope, node).run(keys, first);
    }

    private R run(@Nullable Object keys, @Nullable Verdict first) {
        Object answer = node.prepares ? prepare(keys) : Preparer.plain(node, Erased.cast(keys));
        if (answer instanceof Verdict verdict) {
            Ending ending = Ending.uncalled(-1, verdict.reason(), verdict.error());
            return node.uncalled(fail(verdict.reason(), ending, 0, null));
        }
        Prepared prepared = Erased.cast(answer);
        if (prepared.end() == Reason.SKIPPED) {
            span.closeStep(Summary.SKIPPED);
            return node.uncalled(Summary.SKIPPED);
        }
        Iterations<I, T> iterations = Iterations.of(node, scope, span, prepared);
        if (first != null) {
            iterations.goOnFrom(first);
        } else if (!iterations.isOver()) {
            scope.host.advance(iterations);
        }
        live |= iterations.live;
        return node.result(conclude(iterations, prepared.end() == Reason.CONDITION_MET), iterations);
    }

    private @Nullable Object prepare(@Nullable Object keys) {
        Call<I, T> call = new Call<>(node, scope, scope.host, keys);
        call.attempt = 0;
        call.span = span;
        Object answer = scope.host.perform(Action.PREPARE, call);
        live |= call.live;
        return answer;
    }

    private Summary conclude(Iterations<I, T> iterations, boolean metAtOnce) {
        Ending worst = null;
        Ending fallback = null;
        int fallbacks = 0;
        boolean met = metAtOnce;
        for (Ending ending : iterations.endings()) {
            if (weight(ending) > weight(worst)) {
                worst = ending;
            }
            if (ending.succeeded() && ending.error() != null && fallbacks++ == 0) {
                fallback = ending;
            }
            met |= ending.reason() == Reason.CONDITION_MET;
        }
        Reason failure = worst == null ? null : iterations.failureOfStep(worst);
        long attempts = iterations.attempts();
        LoopPolicy loop = policy.loop();
        boolean exhausted = worst == null && !met && loop != null && loop.kind() != LoopPolicy.Kind.ITEMS;
        if (exhausted || (loop != null && iterations.halted && iterations.started() < iterations.count)) {
            Reason why = exhausted ? Reason.MAX_ITERATIONS : Objects.requireNonNullElse(failure, Reason.CONDITION_MET);
            span.halted(why, loop);
        }
        if (worst != null && failure != null) {
            return fail(failure, worst, attempts, iterations.ledger);
        }
        if (exhausted && loop != null && loop.onMax() == OnMax.FAIL) {
            Exception error = new StepException("'" + loop.condition() + "' had not ended the loop after "
                    + PolicyText.count(loop.max(), "iteration"));
            Ending last = new Ending(-1, Reason.MAX_ITERATIONS, attempts, false, error, List.of());
            return fail(Reason.MAX_ITERATIONS, last, attempts, iterations.ledger);
        }
        scope.ledger = Ledger.merge(scope.ledger, iterations.ledger);
        if (live && (exhausted || worst != null || fallback != null)) {
            warn(exhausted, iterations.failures, worst, fallbacks, fallback);
        }
        Reason reason = exhausted ? Reason.MAX_ITERATIONS : success(met, worst != null, fallback != null);
        Summary summary = new Summary(
                Status.SUCCEEDED, reason, attempts, loop == null && fallback != null ? fallback.error() : null);
        span.closeStep(summary);
        return summary;
    }

    private static Reason success(boolean met, boolean tolerated, boolean fellBack) {
        if (met) {
            return Reason.CONDITION_MET;
        }
        if (tolerated) {
            return Reason.FAILURES_TOLERATED;
        }
        return fellBack ? Reason.FALLBACK : Reason.COMPLETED;
    }

    private Summary fail(Reason reason, Ending culprit, long attempts, @Nullable Ledger ledger) {
        Failure failure = failure(policy, policy.loop() == null ? -1 : culprit.index(), reason, culprit);
        Summary summary = Summary.failed(reason, attempts, failure.error());
        span.closeStep(summary);
        if (!policy.control().optional() || reason.stopsRun()) {
            scope.fail(failure);
        } else {
            if (live) {
                Warnings.log("the run goes on without an optional step: " + failure);
            }
            if (ledger != null) {
                ledger.unwind(scope);
            }
        }
        scope.ledger = Ledger.merge(scope.ledger, ledger);
        return summary;
    }

    private void warn(
            boolean exhausted, int failures, @Nullable Ending failed, int fallbacks, @Nullable Ending fellBack) {
        StringJoiner line = new StringJoiner(" and ", policy.workflow() + "." + policy.name() + " ", "");
        if (exhausted) {
            line.add("reached its max without meeting its condition");
        }
        if (failed != null) {
            line.add("tolerated " + PolicyText.count(failures, "failed item") + first(failed));
        }
        if (fellBack != null) {
            line.add("fell back " + PolicyText.count(fallbacks, "time") + first(fellBack));
        }
        Warnings.log(line.toString());
    }

    private String first(Ending ending) {
        return " (" + (policy.loop() == null ? "" : "first at index " + ending.index() + ": ")
                + Causes.describe(Objects.requireNonNull(ending.error())) + ")";
    }

    static Failure failure(StepPolicy policy, int index, Reason reason, Ending culprit) {
        Exception error = culprit.error() == null || culprit.succeeded() ? Attempts.stopError(reason) : culprit.error();
        return new Failure(
                policy.workflow(),
                policy.name(),
                index,
                culprit.attempts(),
                reason,
                error,
                culprit.earlier(),
                List.of());
    }

    /** Ranks endings by how much they say about their step, so that the order of workers does not matter. */
    private static int weight(@Nullable Ending ending) {
        if (ending == null || (ending.succeeded() && !ending.reason().stopsRun())) {
            return 0;
        }
        if (ending.reason() == Reason.HALTED) {
            return 1;
        }
        return Iterations.haltsLoop(ending.reason()) ? 3 + stopRank(ending.reason()) : 2;
    }

    /** A suspended run has not ended at all, which outranks any other stop, which outranks any failure. */
    static int stopRank(Reason reason) {
        if (reason == Reason.SUSPENDED) {
            return 2;
        }
        return reason.stopsRun() ? 1 : 0;
    }
}
