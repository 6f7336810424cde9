package dev.stepwell.opentelemetry;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.RunInfo;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The open spans of one run, or of the stretch of it that this worker has. */
final class RunTrace {
    private final Tracer tracer;
    private final Map<CallPath, Part> open = new ConcurrentHashMap<>();
    private volatile @Nullable Part whole;

    RunTrace(Tracer tracer) {
        this.tracer = tracer;
    }

    void beginRun(RunInfo run) {
        Span span = tracer.spanBuilder(run.workflow())
                .setAttribute(Labels.WORKFLOW, run.workflow())
                .setAttribute(Labels.RUN_ID, run.id())
                .startSpan();
        whole = new Part(Context.current().with(span), run);
    }

    void begin(RunInfo run, CallPath path) {
        Part parent = around(path.enclosing());
        Context context = parent == null ? Context.current() : parent.context;
        if (parent != null && path.index() >= 0 && !path.undo()) {
            parent.hasItems = true;
        }
        Span span = tracer.spanBuilder(Labels.stepName(path) + suffix(path))
                .setParent(context)
                .setAllAttributes(Labels.ofSpan(run, path))
                .startSpan();
        open.put(path, new Part(context.with(span), run));
    }

    @Nullable
    Part remove(CallPath path) {
        return open.remove(path);
    }

    /** Ends the run's span, and first those that an {@code Error} has left open. */
    @Nullable
    Part endAll(FlowEvent.RunEnded end) {
        open.values().forEach(part -> part.end(end));
        Part last = whole;
        if (last != null) {
            last.end(end);
        }
        return last;
    }

    /** Returns the innermost open part at or around the path: a fallback, say, runs when its attempt has ended. */
    @Nullable
    Part around(@Nullable CallPath path) {
        for (CallPath level = path; level != null; level = level.enclosing()) {
            Part part = open.get(level);
            if (part != null) {
                return part;
            }
        }
        return whole;
    }

    private static String suffix(CallPath path) {
        if (path.attempt() > 0) {
            return " attempt";
        }
        return path.index() >= 0 && !path.undo() ? " item" : "";
    }
}
