package dev.stepwell.opentelemetry;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.data.Causes;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.common.AttributesBuilder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The attributes of spans and metrics. Only {@link #ofSpan} and {@link #ofWait} are unbounded, and are for spans. */
final class Labels {
    static final AttributeKey<String> WORKFLOW = AttributeKey.stringKey("stepwell.workflow.name");
    static final AttributeKey<String> RUN_ID = AttributeKey.stringKey("stepwell.run.id");
    static final AttributeKey<String> SUBFLOW = AttributeKey.stringKey("stepwell.subflow.name");
    static final AttributeKey<String> WAIT_KIND = AttributeKey.stringKey("stepwell.wait.kind");
    static final AttributeKey<String> LIMIT = AttributeKey.stringKey("stepwell.limit.name");
    private static final AttributeKey<String> STEP = AttributeKey.stringKey("stepwell.step.name");
    private static final AttributeKey<Boolean> UNDO = AttributeKey.booleanKey("stepwell.undo");
    private static final AttributeKey<String> PATH = AttributeKey.stringKey("stepwell.path");
    private static final AttributeKey<Long> INDEX = AttributeKey.longKey("stepwell.item.index");
    private static final AttributeKey<Long> ATTEMPT = AttributeKey.longKey("stepwell.attempt.number");
    private static final AttributeKey<String> STATUS = AttributeKey.stringKey("stepwell.status");
    private static final AttributeKey<String> REASON = AttributeKey.stringKey("stepwell.reason");
    private static final AttributeKey<Double> WAIT_SECONDS = AttributeKey.doubleKey("stepwell.wait.duration");
    private static final AttributeKey<String> ERROR_TYPE = AttributeKey.stringKey("error.type");

    private Labels() {}

    static String stepName(CallPath path) {
        return path.workflow() + "." + path.step() + (path.undo() ? " undo" : "");
    }

    static AttributesBuilder ofStep(CallPath path) {
        AttributesBuilder labels =
                Attributes.builder().put(WORKFLOW, path.workflow()).put(STEP, path.step());
        return path.undo() ? labels.put(UNDO, true) : labels;
    }

    static Attributes ofSpan(RunInfo run, CallPath path) {
        AttributesBuilder labels = ofStep(path).put(RUN_ID, run.id()).put(PATH, path.toString());
        if (path.index() >= 0) {
            labels.put(INDEX, path.index());
        }
        if (path.attempt() > 0) {
            labels.put(ATTEMPT, path.attempt());
        }
        return labels.build();
    }

    /** By OpenTelemetry's conventions only a failure has an {@code error.type}, and every failure has one. */
    static Attributes ofEnd(FlowEvent.Ended end) {
        AttributesBuilder labels = Attributes.builder().put(STATUS, word(end.status()));
        Reason reason = end.reason();
        if (reason != null) {
            labels.putAll(reason(reason));
        }
        if (end.status() == Status.FAILED) {
            labels.putAll(error(end.error()));
        }
        return labels.build();
    }

    static Attributes ofWait(FlowEvent.Waiting wait) {
        return Attributes.of(
                WAIT_KIND,
                word(wait.kind()),
                WAIT_SECONDS,
                seconds(wait.duration().toNanos()));
    }

    static Attributes reason(Reason reason) {
        return Attributes.of(REASON, word(reason));
    }

    static Attributes error(@Nullable Exception error) {
        return Attributes.of(
                ERROR_TYPE, error == null ? "_OTHER" : Causes.typeNames(error).get(0));
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static double seconds(long nanos) {
        return nanos / 1e9;
    }
}
