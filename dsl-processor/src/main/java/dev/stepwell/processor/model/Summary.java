package dev.stepwell.processor.model;

import dev.stepwell.dsl.internal.FlowSummary;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.WorstCase;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The values of a {@link FlowSummary}. */
public record Summary(
        WorstCase worstCase, int loopDepth, int subflowDepth, boolean undoes, List<LimitPolicy> limiters) {
    static final Summary EMPTY = new Summary(WorstCase.NONE, 0, 0, false, List.of());

    public static Summary of(List<StepModel> steps) {
        Map<String, LimitPolicy> limiters = new TreeMap<>();
        steps.forEach(step -> step.limiters().forEach(limit -> limiters.putIfAbsent(limit.name(), limit)));
        return new Summary(
                WorstCase.ofFlow(
                        steps.stream().map(StepModel::policy).toList(),
                        steps.stream().map(StepModel::worstCase).toList()),
                steps.stream().mapToInt(StepModel::loopDepth).max().orElse(0),
                steps.stream().mapToInt(StepModel::subflowDepth).max().orElse(0),
                steps.stream()
                        .anyMatch(step ->
                                step.policy().undo() != null || step.below().undoes()),
                List.copyOf(limiters.values()));
    }
}
