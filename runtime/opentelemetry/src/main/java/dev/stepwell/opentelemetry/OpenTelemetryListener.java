package dev.stepwell.opentelemetry;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunInfo;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reports runs as nested spans (run, step, item, attempt) and as metrics. A span that a step opens is a child of that
 * step's attempt, on whatever thread it runs.
 *
 * <pre>{@code
 * RunOptions options = RunOptions.builder().listener(new OpenTelemetryListener(openTelemetry)).build();
 * }</pre>
 *
 * <p>It exports no item, no key value and no message of an exception. The labels of its metrics come from the code alone,
 * so their number is bounded. One listener serves any number of flows and threads.
 */
public final class OpenTelemetryListener implements FlowListener {
    private static final String SCOPE = "dev.stepwell";

    private final Tracer tracer;
    private final Metrics metrics;

    /** Weak, because a run that moves to another worker sends no last event. */
    private final Map<RunInfo, RunTrace> traces = Collections.synchronizedMap(new WeakHashMap<>());

    /** Makes one that reports to this instance. */
    public OpenTelemetryListener(OpenTelemetry openTelemetry) {
        tracer = openTelemetry.getTracer(SCOPE);
        metrics = new Metrics(openTelemetry.getMeter(SCOPE));
    }

    @Override
    public void on(FlowEvent event) {
        RunInfo run = event.run();
        if (event instanceof FlowEvent.RunStarted e) {
            runStarted(e);
        } else if (event instanceof FlowEvent.RunEnded e) {
            runEnded(e);
        } else if (event instanceof FlowEvent.StepEnded e) {
            metrics.stepEnded(e, end(e.path(), e));
        } else if (event instanceof FlowEvent.ItemEnded e) {
            end(e.path(), e);
            metrics.retryingEnded(e.path(), e.reason());
        } else if (event instanceof FlowEvent.UndoEnded e) {
            end(e.path(), e);
            metrics.retryingEnded(e.path(), e.reason());
        } else if (event instanceof FlowEvent.AttemptEnded e) {
            metrics.attemptEnded(e, end(e.path(), e));
        } else if (event instanceof FlowEvent.Waiting e) {
            waiting(e);
        } else if (event instanceof FlowEvent.FellBack e) {
            spanAround(run, e.path()).addEvent("stepwell.fallback", Labels.error(e.error()));
            metrics.fellBack(e.path());
        } else if (event instanceof FlowEvent.LoopHalted e) {
            spanAround(run, e.path()).addEvent("stepwell.halt", Labels.reason(e.reason()));
        } else if (event instanceof FlowEvent.InStep started) {
            trace(run).begin(run, started.path());
        }
    }

    /**
     * Makes the span of this path the current one. A Temporal activity has seen no event of its run, so there the call
     * gets a span of its own, below whatever is current, with the run's id and the path.
     */
    @Override
    @SuppressWarnings("MustBeClosedChecker") // The engine closes what this returns.
    public AutoCloseable enter(RunInfo run, CallPath path) {
        Part part = around(run, path);
        if (part != null) {
            return part.context.makeCurrent();
        }
        Span span = tracer.spanBuilder(Labels.stepName(path) + " call")
                .setAllAttributes(Labels.ofSpan(run, path))
                .startSpan();
        Scope scope = Context.current().with(span).makeCurrent();
        return () -> {
            scope.close();
            span.end();
        };
    }

    private void runStarted(FlowEvent.RunStarted event) {
        if (event.parent() == null) {
            trace(event.run()).beginRun(event.run());
        } else {
            spanAround(event.run(), event.parent()).setAttribute(Labels.SUBFLOW, event.workflow());
        }
    }

    private void runEnded(FlowEvent.RunEnded event) {
        RunTrace trace = event.parent() == null ? traces.remove(event.run()) : null;
        Part whole = trace == null ? null : trace.endAll(event);
        if (whole != null) {
            metrics.runEnded(event, whole);
        }
    }

    private void waiting(FlowEvent.Waiting event) {
        Part part = around(event.run(), event.path());
        if (part != null) {
            part.span().addEvent("stepwell.wait", Labels.ofWait(event));
            part.waitedNanos += event.kind() == FlowEvent.WaitKind.RATE_LIMIT
                    ? event.duration().toNanos()
                    : 0;
        }
        metrics.waiting(event);
    }

    private @Nullable Part end(CallPath path, FlowEvent.Ended end) {
        RunTrace trace = traces.get(end.run());
        Part part = trace == null ? null : trace.remove(path);
        if (part != null) {
            part.end(end);
        }
        return part;
    }

    private RunTrace trace(RunInfo run) {
        return traces.computeIfAbsent(run, unused -> new RunTrace(tracer));
    }

    private @Nullable Part around(RunInfo run, CallPath path) {
        RunTrace trace = traces.get(run);
        return trace == null ? null : trace.around(path);
    }

    private Span spanAround(RunInfo run, CallPath path) {
        Part part = around(run, path);
        return part == null ? Span.getInvalid() : part.span();
    }
}
