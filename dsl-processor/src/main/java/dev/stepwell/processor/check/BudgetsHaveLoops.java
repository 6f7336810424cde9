package dev.stepwell.processor.check;

import dev.stepwell.dsl.Retry;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A retry budget needs a loop to be shared by. The class's default may have one for the steps that loop. */
final class BudgetsHaveLoops implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        for (StepModel step : workflow.steps()) {
            if (step.policy().loop() == null) {
                refuseBudget(step.annotations().find(Retry.class), problems);
            }
            refuseBudget(step.retryOfUndo(), problems);
        }
        return problems;
    }

    private static void refuseBudget(@Nullable Use retry, List<Problem> problems) {
        if (retry != null && retry.stringIfSet("budget") != null) {
            problems.add(PolicyProblems.budgetWithoutLoop(retry.site("budget")));
        }
    }
}
