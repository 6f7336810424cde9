package dev.stepwell.processor.check;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.processor.diagnostic.Conflict;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** No step has a {@link Conflict}. */
final class PoliciesGoTogether implements Rule {
    private static final String PAIR = "a when/unless pair";

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();

        for (StepModel step : workflow.steps()) {
            checkLoop(step, problems);
            checkUndo(step, problems);
            checkControl(step, workflow.nodesOnly(), problems);
            if (step.partner() != null) {
                checkPair(step.partner(), step, problems);
            }
        }
        return problems;
    }

    private static void checkLoop(StepModel step, List<Problem> problems) {
        LoopPolicy policy = step.policy().loop();
        if (policy == null) {
            return;
        }
        List<Use> loops = step.annotations().loops();
        Use loop = loops.get(0);
        if (loops.size() > 1) {
            problems.add(Conflict.TWO_LOOPS.at(loops.get(1).site(), loops.get(1).name(), loop.name()));
        } else if (policy.concurrency() > 1 && (policy.previous() || policy.condition() != null)) {
            String other = policy.previous() ? "@Previous" : "until";
            problems.add(Conflict.CONCURRENT_SEQUENCE.at(loop.site("concurrency"), "concurrency", other));
        } else if (policy.kind() != LoopPolicy.Kind.ITEMS) {
            refuse(step.annotations().find(Fallback.class), Conflict.REPEATED_FALLBACK, loop.name(), problems);
            refuse(step.annotations().find(Undo.class), Conflict.REPEATED_UNDO, loop.name(), problems);
        }
    }

    private static void checkUndo(StepModel step, List<Problem> problems) {
        if (step.policy().control().always()) {
            refuse(step.annotations().find(Undo.class), Conflict.ALWAYS_UNDONE, "always", problems);
        }
        if (step.below().undoes()) {
            String other = "a subflow that holds an @Undo";
            refuse(step.annotations().find(Retry.class), Conflict.RETRY_AFTER_UNDO, other, problems);
        }
        Use retry = step.retryOfUndo();
        if (retry != null && retry.stringIfSet("whenResult") != null) {
            problems.add(Conflict.RESULT_OF_UNDO.at(retry.site("whenResult"), "whenResult", "an undo"));
        }
    }

    private static void checkControl(StepModel step, boolean nodesOnly, List<Problem> problems) {
        ControlPolicy control = step.policy().control();
        if (control.when() != null && control.unless() != null) {
            problems.add(onAttribute(step, "unless", Conflict.TWO_CONDITIONS, "when"));
        }
        if (nodesOnly && (control.always() || control.parallel() != null)) {
            problems.add(
                    onAttribute(step, control.always() ? "always" : "parallel", Conflict.ORDER_OF_NODES, "@Nodes"));
        } else if (control.always() && control.parallel() != null) {
            problems.add(onAttribute(step, "always", Conflict.ALWAYS_IN_GROUP, "parallel"));
        }
    }

    private static void checkPair(StepModel first, StepModel second, List<Problem> problems) {
        ControlPolicy one = first.policy().control();
        ControlPolicy other = second.policy().control();
        if (one.parallel() != null || other.parallel() != null) {
            problems.add(
                    onAttribute(one.parallel() != null ? first : second, "parallel", Conflict.PAIR_IN_GROUP, PAIR));
        }
        if (one.always() != other.always()) {
            problems.add(onAttribute(
                    one.always() ? first : second, "always", Conflict.HALF_ALWAYS_PAIR, "only one step of " + PAIR));
        }
    }

    private static void refuse(@Nullable Use annotation, Conflict conflict, String other, List<Problem> problems) {
        if (annotation != null) {
            problems.add(conflict.at(annotation.site(), annotation.name(), other));
        }
    }

    private static Problem onAttribute(StepModel step, String attribute, Conflict conflict, String other) {
        return conflict.at(step.annotations().get(Step.class).site(attribute), attribute, other);
    }
}
