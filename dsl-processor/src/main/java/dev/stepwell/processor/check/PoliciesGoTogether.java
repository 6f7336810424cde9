package dev.stepwell.processor.check;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.LoopPolicy;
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
import java.util.stream.Stream;

/** Annotations and attributes that have no sound meaning together do not meet on one step. */
final class PoliciesGoTogether implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        StepModel above = null;
        for (StepModel step : workflow.steps()) {
            checkLoop(step, problems);
            checkUndo(step, problems);
            checkControl(step, workflow.nodesOnly(), problems);
            if (above != null && step.policy().control().otherwise()) {
                checkPair(above, step, problems);
            }
            above = step;
        }
        return problems;
    }

    private static void checkLoop(StepModel step, List<Problem> problems) {
        List<Use> loops = step.annotations().loops();
        LoopPolicy policy = step.policy().loop();
        if (policy == null) {
            return;
        }
        Use loop = loops.get(0);
        if (loops.size() > 1) {
            problems.add(PolicyProblems.conflict(
                    loops.get(1).site(),
                    loops.get(1).name(),
                    loop.name(),
                    "a step has at most one loop",
                    "move the inner loop to a workflow of its own, and run that with @Subflow"));
        } else if (policy.concurrency() > 1 && (policy.previous() || policy.condition() != null)) {
            problems.add(PolicyProblems.conflict(
                    loop.site("concurrency"),
                    "concurrency",
                    policy.previous() ? "@Previous" : "until",
                    "that needs the items to run one after another",
                    "remove one of the two"));
        } else if (policy.kind() != LoopPolicy.Kind.ITEMS) {
            Use fallback = step.annotations().find(Fallback.class);
            Use undo = step.annotations().find(Undo.class);
            if (fallback != null) {
                problems.add(PolicyProblems.conflict(
                        fallback.site(),
                        "@Fallback",
                        loop.name(),
                        "the condition would take the fallback's value for an answer",
                        "make the step optional, or put the loop in a subflow and give that step the fallback"));
            }
            if (undo != null) {
                problems.add(PolicyProblems.conflict(
                        undo.site(),
                        "@Undo",
                        loop.name(),
                        "such a loop does not keep each call to undo it",
                        "put the undo on the step that starts the work"));
            }
        }
    }

    private static void checkUndo(StepModel step, List<Problem> problems) {
        Use undo = step.annotations().find(Undo.class);
        if (undo != null && step.policy().control().always()) {
            problems.add(PolicyProblems.conflict(
                    undo.site(), "@Undo", "always", "an always step runs after the undos", "remove one of the two"));
        }
        Use retry = step.annotations().find(Retry.class);
        if (retry != null && step.below().undoes()) {
            problems.add(PolicyProblems.conflict(
                    retry.site(),
                    "@Retry",
                    "a subflow that holds an @Undo",
                    "the retry would use idempotency keys that have been undone",
                    "put @Retry on the subflow's own steps"));
        }
        Invocation helper = step.bindings().helpers().get(Role.UNDO);
        Use undoRetry = helper == null ? null : Uses.on(helper.method()).find(Retry.class);
        if (undoRetry != null && undoRetry.stringIfSet("whenResult") != null) {
            problems.add(PolicyProblems.conflict(
                    undoRetry.site("whenResult"),
                    "whenResult",
                    "an undo",
                    "what an undo returns is not used",
                    "throw an exception from the undo to have it retried"));
        }
    }

    private static void checkControl(StepModel step, boolean nodesOnly, List<Problem> problems) {
        ControlPolicy control = step.policy().control();
        Use use = step.annotations().get(Step.class);
        if (control.when() != null && control.unless() != null) {
            problems.add(PolicyProblems.conflict(
                    use.site("unless"),
                    "unless",
                    "when",
                    "a step has one condition",
                    "write one helper that tests both"));
        }
        if (nodesOnly && (control.always() || control.parallel() != null)) {
            String attribute = control.always() ? "always" : "parallel";
            problems.add(PolicyProblems.conflict(
                    use.site(attribute),
                    attribute,
                    "@Nodes",
                    "each step of this class stands alone",
                    "remove it, or use @Workflow"));
        } else if (control.always() && control.parallel() != null) {
            problems.add(PolicyProblems.conflict(
                    use.site("always"),
                    "always",
                    "parallel",
                    "a group does not start after a failure",
                    "take the step out of the group"));
        }
    }

    private static void checkPair(StepModel first, StepModel second, List<Problem> problems) {
        String pair = "a when/unless pair";
        Stream.of(first, second)
                .filter(step -> step.policy().control().parallel() != null)
                .findFirst()
                .ifPresent(step -> problems.add(PolicyProblems.conflict(
                        step.annotations().get(Step.class).site("parallel"),
                        "parallel",
                        pair,
                        "the second step waits for the first one's condition",
                        "take the pair out of the group, or move it to a subflow")));
        if (first.policy().control().always() != second.policy().control().always()) {
            StepModel always = first.policy().control().always() ? first : second;
            problems.add(PolicyProblems.conflict(
                    always.annotations().get(Step.class).site("always"),
                    "always",
                    "only one step of " + pair,
                    "the condition is tested once, for both",
                    "set always on both steps, or on neither"));
        }
    }
}
