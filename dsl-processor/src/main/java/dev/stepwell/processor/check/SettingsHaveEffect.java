package dev.stepwell.processor.check;

import dev.stepwell.dsl.Retry;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.Role;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.List;

/** A retry budget needs a loop to be shared by. The class's default may have one for the steps that loop. */
final class SettingsHaveEffect implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        for (StepModel step : workflow.steps()) {
            if (step.policy().loop() == null) {
                refuseBudget(step.annotations(), "this step", problems);
            }
            Invocation undo = step.bindings().helpers().get(Role.UNDO);
            if (undo != null) {
                refuseBudget(Uses.on(undo.method()), "an undo", problems);
            }
        }
        return problems;
    }

    private static void refuseBudget(Uses method, String owner, List<Problem> problems) {
        Use retry = method.find(Retry.class);
        if (retry != null && retry.stringIfSet("budget") != null) {
            problems.add(PolicyProblems.noEffect(
                    retry.site("budget"),
                    "budget",
                    "a budget is shared by the calls of a loop, and " + owner + " has no loop",
                    "remove it; max bounds the retries of one call"));
        }
    }
}
