package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Verdict;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A run, step, item, attempt or undo as listeners see it. With no listener there is one silent span, and no event is
 * built. In a durable run a start is held back until new work happens inside it, so what is replayed is never reported.
 */
final class Span {
    static final Span SILENT = new Span(null, null, null);

    private final @Nullable Run run;
    private final @Nullable Span outer;
    private final @Nullable FlowEvent start;
    private boolean announced;

    private Span(@Nullable Run run, @Nullable Span outer, @Nullable FlowEvent start) {
        this.run = run;
        this.outer = outer;
        this.start = start;
    }

    static Span root(Run run) {
        return run.wiring.listeners == null ? SILENT : new Span(run, null, null);
    }

    boolean isSilent() {
        return run == null;
    }

    /** Reports the start of this span and of those around it, unless that has been done. */
    void announce() {
        if (run != null && run.durable) {
            announceOnce();
        }
    }

    Span openRun(@Nullable Call<?, ?> parent, String workflow) {
        return run == null
                ? this
                : open(run, new FlowEvent.RunStarted(run, parent == null ? null : parent.path(), workflow));
    }

    void closeRun(Summary end) {
        if (start instanceof FlowEvent.RunStarted started) {
            send(new FlowEvent.RunEnded(
                    started.run(), started.parent(), started.workflow(), end.status(), end.reason(), end.error()));
        }
    }

    Span openStep(Scope scope, StepPolicy step) {
        return run == null ? this : open(run, new FlowEvent.StepStarted(run, scope.pathOf(step)));
    }

    void closeStep(Summary end) {
        if (start instanceof FlowEvent.StepStarted step) {
            send(new FlowEvent.StepEnded(
                    step.run(), step.path(), end.status(), end.reason(), end.attempts(), end.error()));
        }
    }

    /** Reports a step that asks nothing of the host, and so is new work if the run's last was. */
    void skipStep(Scope scope, StepPolicy step) {
        if (run == null) {
            return;
        }
        Span skipped = openStep(scope, step);
        if (announced) {
            skipped.announce();
        }
        skipped.closeStep(Summary.SKIPPED);
    }

    Span openItem(Call<?, ?> call, int total) {
        return run == null ? this : open(run, new FlowEvent.ItemStarted(run, call.itemPath(), total, call.itemIfAny()));
    }

    /** Takes a bare value, or an {@link Ending} and the value that goes with it. */
    void closeItem(@Nullable Object outcome, @Nullable Object settled) {
        if (start instanceof FlowEvent.ItemStarted item) {
            Summary end = outcome instanceof Ending ending ? ending.summary() : Summary.FIRST_TRY;
            Object value = outcome instanceof Ending ? settled : outcome;
            send(new FlowEvent.ItemEnded(
                    item.run(), item.path(), end.status(), end.reason(), end.attempts(), end.error(), value));
        }
    }

    Span openAttempt(Call<?, ?> call) {
        return run == null ? this : open(run, new FlowEvent.AttemptStarted(run, call.path()));
    }

    void closeAttempt(@Nullable Object answer) {
        if (start instanceof FlowEvent.AttemptStarted attempt) {
            Verdict verdict = Verdict.of(answer);
            Status status = verdict.succeeded() ? Status.SUCCEEDED : Summary.statusOf(verdict.reason());
            send(new FlowEvent.AttemptEnded(attempt.run(), attempt.path(), status, verdict.called(), verdict.error()));
        }
    }

    Span openUndo(Call<?, ?> call) {
        return run == null ? this : open(run, new FlowEvent.UndoStarted(run, call.itemPath()));
    }

    void closeUndo(Summary end) {
        if (start instanceof FlowEvent.UndoStarted undo) {
            send(new FlowEvent.UndoEnded(
                    undo.run(), undo.path(), end.status(), end.reason(), end.attempts(), end.error()));
        }
    }

    void halted(Reason reason) {
        if (start instanceof FlowEvent.StepStarted step) {
            send(new FlowEvent.LoopHalted(step.run(), step.path(), reason));
        }
    }

    void waiting(Call<?, ?> call, FlowEvent.WaitKind kind, long nanos) {
        if (run != null) {
            send(new FlowEvent.Waiting(run, call.path(), kind, Duration.ofNanos(nanos)));
        }
    }

    void fellBack(Call<?, ?> call, Exception error) {
        if (run != null) {
            send(new FlowEvent.FellBack(run, call.itemPath(), error));
        }
    }

    private Span open(Run owner, FlowEvent event) {
        Span span = new Span(owner, this, event);
        if (!owner.durable) {
            span.send(event);
        }
        return span;
    }

    private synchronized void announceOnce() {
        if (!announced) {
            if (outer != null) {
                outer.announceOnce();
            }
            announced = true;
            if (start != null) {
                send(start);
            }
        }
    }

    private void send(FlowEvent event) {
        if (run != null && run.wiring.listeners != null && (announced || !run.durable)) {
            run.wiring.listeners.send(event);
        }
    }
}
