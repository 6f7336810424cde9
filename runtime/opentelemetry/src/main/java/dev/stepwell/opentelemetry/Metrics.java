package dev.stepwell.opentelemetry;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.CircuitOpenException;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Causes;
import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.metrics.DoubleHistogram;
import io.opentelemetry.api.metrics.LongCounter;
import io.opentelemetry.api.metrics.Meter;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The instruments. A duration is left out where this process did not see the start. */
final class Metrics {
    /** Seconds, from a quick call to a long poll. The SDK's default bounds suit milliseconds. */
    private static final List<Double> BOUNDS =
            List.of(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 300.0, 900.0, 3600.0);

    private static final Set<Reason> RETRY_LIMITS = Set.of(
            Reason.RETRIES_EXHAUSTED, Reason.RETRY_TIME_EXCEEDED, Reason.BUDGET_SPENT, Reason.RETRY_AFTER_TOO_LONG);

    private static final Set<Reason> STEP_LIMITS = Set.of(
            Reason.MAX_ITERATIONS,
            Reason.TOO_MANY_ITEMS,
            Reason.TOLERANCE_EXCEEDED,
            Reason.DEADLINE,
            Reason.HOST_LIMIT);

    private final LongCounter calls;
    private final LongCounter retries;
    private final LongCounter fallbacks;
    private final LongCounter limits;
    private final DoubleHistogram runTime;
    private final DoubleHistogram stepTime;
    private final DoubleHistogram callTime;
    private final DoubleHistogram waitTime;

    Metrics(Meter meter) {
        calls = counter(meter, "stepwell.calls", "{call}", "Calls of step and undo methods.");
        retries = counter(meter, "stepwell.retries", "{retry}", "Attempts after the first.");
        fallbacks = counter(meter, "stepwell.fallbacks", "{fallback}", "Failures that a fallback replaced.");
        limits = counter(meter, "stepwell.limit.hits", "{hit}", "Times that a limit stopped or delayed work.");
        runTime = histogram(meter, "stepwell.run.duration", "Duration of runs.");
        stepTime = histogram(meter, "stepwell.step.duration", "Duration of steps, with all their items and waits.");
        callTime = histogram(meter, "stepwell.call.duration", "Duration of single calls.");
        waitTime = histogram(meter, "stepwell.wait.duration", "Planned duration of backoffs, pauses and rate limits.");
    }

    void runEnded(FlowEvent.RunEnded run, Part part) {
        Attributes labels = Labels.ofEnd(run).toBuilder()
                .put(Labels.WORKFLOW, run.workflow())
                .build();
        runTime.record(part.seconds(), labels, part.context);
    }

    void stepEnded(FlowEvent.StepEnded step, @Nullable Part part) {
        if (STEP_LIMITS.contains(step.reason())) {
            hit(step.path(), Labels.word(step.reason()));
        }
        if (part != null) {
            stepTime.record(part.seconds(), labels(step.path(), step), part.context);
            if (!part.hasItems) {
                retryingEnded(step.path(), step.reason());
            }
        }
    }

    void retryingEnded(CallPath path, Reason reason) {
        if (RETRY_LIMITS.contains(reason)) {
            hit(path, Labels.word(reason));
        }
    }

    void attemptEnded(FlowEvent.AttemptEnded attempt, @Nullable Part part) {
        CallPath path = attempt.path();
        Exception error = attempt.error();
        if (path.attempt() > 1) {
            retries.add(1, Labels.ofStep(path).build());
        }
        if (attempt.called()) {
            Attributes labels = labels(path, attempt);
            calls.add(1, labels);
            if (part != null) {
                callTime.record(part.seconds(), labels, part.context);
            }
        } else if (error != null && Causes.match(error, List.of(CircuitOpenException.class.getName()))) {
            hit(path, "circuit_open");
        }
    }

    void waiting(FlowEvent.Waiting wait) {
        Attributes labels = Labels.ofStep(wait.path())
                .put(Labels.WAIT_KIND, Labels.word(wait.kind()))
                .build();
        waitTime.record(Labels.seconds(wait.duration().toNanos()), labels);
        if (wait.kind() == FlowEvent.WaitKind.RATE_LIMIT) {
            hit(wait.path(), Labels.word(wait.kind()));
        }
    }

    void fellBack(CallPath path) {
        fallbacks.add(1, Labels.ofStep(path).build());
    }

    private void hit(CallPath path, String limit) {
        limits.add(1, Labels.ofStep(path).put(Labels.LIMIT, limit).build());
    }

    private static Attributes labels(CallPath path, FlowEvent.Ended end) {
        return Labels.ofStep(path).putAll(Labels.ofEnd(end)).build();
    }

    private static LongCounter counter(Meter meter, String name, String unit, String description) {
        return meter.counterBuilder(name)
                .setUnit(unit)
                .setDescription(description)
                .build();
    }

    private static DoubleHistogram histogram(Meter meter, String name, String description) {
        return meter.histogramBuilder(name)
                .setUnit("s")
                .setDescription(description)
                .setExplicitBucketBoundariesAdvice(BOUNDS)
                .build();
    }
}
