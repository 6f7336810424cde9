package dev.stepwell.processor.check;

import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;

/** A step that runs after a failure reads only the input, and other steps in full. */
final class AlwaysStepsReadInFull implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        return workflow.steps().stream()
                .filter(step -> step.policy().control().always())
                .flatMap(step -> step.bindings().reads().stream()
                        .filter(read -> read.key().definer() != null && !read.full())
                        .map(read -> KeyProblems.alwaysReadsValue(
                                read.site(),
                                read.key().name(),
                                step.method(),
                                read.key().full())))
                .toList();
    }
}
