package dev.stepwell.processor.check;

import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Steps that share a limiter by name, in subflows too, give it one rate. */
final class LimitersAgree implements Rule {
    private record First(StepModel step, LimitPolicy limit) {}

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        Map<String, First> byName = new HashMap<>();
        for (StepModel step : workflow.steps()) {
            for (LimitPolicy limit : step.limiters()) {
                String name = String.valueOf(limit.name());
                First first = byName.putIfAbsent(name, new First(step, limit));
                if (first != null && !first.limit().agreesWith(limit)) {
                    Use use = step.annotations()
                            .get(limit.equals(step.policy().limit()) ? RateLimit.class : Subflow.class);
                    problems.add(PolicyProblems.limiterMismatch(
                            use.site("value"),
                            name,
                            limit,
                            first.limit(),
                            first.step().method()));
                }
            }
        }
        return problems;
    }
}
