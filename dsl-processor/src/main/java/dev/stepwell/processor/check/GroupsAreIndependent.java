package dev.stepwell.processor.check;

import dev.stepwell.dsl.Step;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The steps of a parallel group are adjacent, and do not read one another. */
final class GroupsAreIndependent implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        List<StepModel> steps = workflow.nodesOnly() ? List.of() : workflow.steps();
        Map<String, Integer> lastOfGroup = new HashMap<>();
        Set<String> running = new HashSet<>();
        for (int i = 0; i < steps.size(); i++) {
            StepModel step = steps.get(i);
            String group = step.policy().control().parallel();
            if (group == null) {
                continue;
            }
            Integer last = lastOfGroup.put(group, i);
            if (last == null || last < i - 1) {
                running.clear();
            }
            if (last != null && last < i - 1) {
                Site site = step.annotations().get(Step.class).site("parallel");
                problems.add(PolicyProblems.groupSplit(
                        site, group, steps.get(last).method(), steps.get(i - 1).method()));
            }
            step.bindings().reads().stream()
                    .filter(read -> running.contains(read.key().name()))
                    .forEach(read -> problems.add(
                            PolicyProblems.groupRead(read.site(), read.key().name(), group)));
            running.add(step.key().name());
        }
        return problems;
    }
}
