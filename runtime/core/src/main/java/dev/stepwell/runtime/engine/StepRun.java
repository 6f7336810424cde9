package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Tally;
import dev.stepwell.runtime.data.Verdict;
import org.jspecify.annotations.Nullable;

/** Takes one step from its keys to its full read, and tells its run how it ended. */
final class StepRun<I extends @Nullable Object, T extends @Nullable Object, R extends StepResult> {
    private final Scope scope;
    private final Node<?, ?, I, T, R> node;
    private final StepPolicy policy;
    private final Span span;

    /** Whether a warning would be news, and not a replay's repetition. */
    private boolean live;

    private StepRun(Scope scope, Node<?, ?, I, T, R> node) {
        this.scope = scope;
        this.node = node;
        this.policy = node.policy;
        this.span = scope.span.openStep(scope, policy);
        this.live = !scope.run().durable;
    }

    /** Runs a step, going on from its first attempt if that has been made. */
    static <K extends @Nullable Object, R extends StepResult> R run(
            Scope scope, Node<K, ?, ?, ?, R> node, K keys, @Nullable Verdict first) {
        return new StepRun<>(scope, node).run(keys, first);
    }

    /** Fails a step whose condition was asked ahead of the engine, and gave no answer. */
    static <R extends StepResult> R refuse(Scope scope, Node<?, ?, ?, ?, R> node, Verdict verdict) {
        return new StepRun<>(scope, node).refuse(verdict);
    }

    private R refuse(Verdict verdict) {
        Ending ending = Ending.uncalled(-1, verdict.reason(), verdict.error());
        return node.uncalled(fail(Failures.of(policy, verdict.reason(), ending, null), 0, null));
    }

    private R run(@Nullable Object keys, @Nullable Verdict first) {
        Object answer = (first == null && node.prepares) ? prepare(keys) : Preparer.plain(node, Erased.cast(keys));
        if (answer instanceof Verdict verdict) {
            return refuse(verdict);
        }
        Prepared prepared = Erased.cast(answer);
        if (prepared.end() == Reason.SKIPPED) {
            span.closeStep(Summary.SKIPPED);
            return node.uncalled(Summary.SKIPPED);
        }
        Iterations<I, T> iterations = iterations(prepared);
        if (first != null) {
            iterations.goOnFrom(first);
        } else if (!iterations.isOver()) {
            scope.host.advance(iterations);
        }
        live |= iterations.live;
        return node.result(conclude(iterations, prepared.end() != null), prepared, iterations);
    }

    private @Nullable Object prepare(@Nullable Object keys) {
        Call<I, T> call = new Call<>(node, scope, scope.host, keys);
        call.attempt = 0;
        call.span = span;
        Object answer = scope.host.perform(Action.PREPARE, call);
        live |= call.live;
        return answer;
    }

    private Iterations<I, T> iterations(Prepared prepared) {
        LoopPolicy loop = policy.loop();
        int most = loop == null ? 1 : loop.max();
        int count = node instanceof LoopNode ? prepared.items().size() : most;
        boolean hasFrom = loop != null && loop.from() != null;
        Tally start = (hasFrom || prepared.end() != null)
                ? new Tally(0, 0, 0, 0, prepared.end() != null, hasFrom, prepared.from())
                : Tally.NONE;
        return new Iterations<>(node, scope, span, prepared.arguments(), prepared.items(), count, start);
    }

    private Summary conclude(Iterations<I, T> iterations, boolean metAtOnce) {
        Progress progress = iterations.progress;
        Conclusion conclusion = Conclusion.of(policy.loop(), progress, metAtOnce);
        Reason reason = conclusion.reason();
        if (node instanceof LoopNode
                ? progress.started() < progress.count
                : (node instanceof RepeatNode && reason != Reason.CONDITION_MET)) {
            span.halted(reason);
        }
        if (conclusion.culprit() != null) {
            return fail(
                    Failures.of(policy, reason, conclusion.culprit(), progress),
                    progress.attempts(),
                    iterations.ledger);
        }
        if (live && conclusion.absorbs()) {
            Warnings.log(conclusion.warning(policy, progress.failures));
        }
        scope.ledger = Ledger.merge(scope.ledger, iterations.ledger);
        Ending fellBack = policy.loop() == null ? conclusion.fellBack() : null;
        Summary summary =
                new Summary(Status.SUCCEEDED, reason, progress.attempts(), fellBack == null ? null : fellBack.error());
        span.closeStep(summary);
        return summary;
    }

    private Summary fail(Failure failure, long attempts, @Nullable Ledger ledger) {
        Reason reason = failure.reason();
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
}
