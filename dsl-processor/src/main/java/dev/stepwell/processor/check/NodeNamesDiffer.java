package dev.stepwell.processor.check;

import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** No two steps have node classes whose files some file system would confuse. */
final class NodeNamesDiffer implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        Map<String, StepModel> byNode = new HashMap<>();
        for (StepModel step : workflow.steps()) {
            String node = GeneratedName.ofNode(step);
            StepModel first = byNode.putIfAbsent(node.toLowerCase(Locale.ROOT), step);
            // Two methods of one name have been reported as such.
            if (first != null && !first.policy().name().equals(step.policy().name())) {
                problems.add(WorkflowProblems.nodeClash(step.method(), first.method(), node));
            }
        }
        return problems;
    }
}
