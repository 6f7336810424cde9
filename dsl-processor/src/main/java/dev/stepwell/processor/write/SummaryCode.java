package dev.stepwell.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import dev.stepwell.dsl.internal.FlowSummary;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.processor.model.Summary;

/** Spells the {@link FlowSummary} by which a parent in another build learns about a flow. */
final class SummaryCode {
    private SummaryCode() {}

    static AnnotationSpec of(Summary summary) {
        AnnotationSpec.Builder annotation = AnnotationSpec.builder(FlowSummary.class)
                .addMember("maxCalls", Code.number(summary.worstCase().calls()));
        addIfAny(annotation, "maxWaitNanos", summary.worstCase().waitNanos());
        addIfAny(annotation, "loopDepth", summary.loopDepth());
        addIfAny(annotation, "subflowDepth", summary.subflowDepth());
        if (summary.undoes()) {
            annotation.addMember("undoes", "true");
        }
        for (LimitPolicy limit : summary.limiters()) {
            annotation.addMember(
                    "limiters",
                    "@$T(name = $L, rate = $S, burst = $L)",
                    FlowSummary.Limiter.class,
                    Code.string(limit.name()),
                    limit.rate(),
                    limit.burst());
        }
        return annotation.build();
    }

    private static void addIfAny(AnnotationSpec.Builder annotation, String attribute, long number) {
        if (number > 0) {
            annotation.addMember(attribute, Code.number(number));
        }
    }
}
