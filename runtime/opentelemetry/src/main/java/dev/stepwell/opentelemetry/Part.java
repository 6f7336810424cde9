package dev.stepwell.opentelemetry;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.data.Causes;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.context.Context;

/** A run, step, item, undo or attempt with its span. It does not refer to its run, which is a weak key. */
final class Part {
    final Context context;

    /** Whether this is a loop, whose items report their own limits. */
    volatile boolean hasItems;

    /** An attempt's wait for its rate limit, which is no part of its call. */
    long waitedNanos;

    private final long start;
    private long end;

    Part(Context context, RunInfo run) {
        this.context = context;
        this.start = run.clock().nanos();
    }

    Span span() {
        return Span.fromContext(context);
    }

    void end(FlowEvent.Ended how) {
        end = how.run().clock().nanos();
        Span span = span().setAllAttributes(Labels.ofEnd(how));
        if (how.status() == Status.FAILED) {
            Exception error = how.error();
            span.setStatus(StatusCode.ERROR, error == null ? "" : Causes.describe(error));
        }
        span.end();
    }

    double seconds() {
        return Labels.seconds(Math.max(0, end - start - waitedNanos));
    }
}
