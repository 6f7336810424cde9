package dev.stepwell.processor.check;

import dev.stepwell.dsl.Workflow;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.WorstCase;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** No run can make more calls than {@code maxCalls} allows. */
final class CallsAreWithinBound implements Rule {
    private static final int STEPS_SHOWN = 10;

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        long calls = workflow.summary().worstCase().calls();
        if (calls <= workflow.maxCalls()) {
            return List.of();
        }
        List<String> shares = new ArrayList<>();
        workflow.steps().stream()
                .sorted(Comparator.comparingLong(
                                (StepModel step) -> step.worstCase().calls())
                        .reversed())
                .limit(STEPS_SHOWN)
                .forEach(step -> shares.add(step.policy().name() + ": " + multiplication(step)));
        if (workflow.steps().size() > STEPS_SHOWN) {
            shares.add("and " + PolicyText.count(workflow.steps().size() - STEPS_SHOWN, "smaller step"));
        }
        Site site = workflow.annotations().get(Workflow.class).site("maxCalls");
        return List.of(WorkflowProblems.tooManyCalls(site, calls, workflow.maxCalls(), shares));
    }

    private static String multiplication(StepModel step) {
        LoopPolicy loop = step.policy().loop();
        RetryPolicy retry = step.policy().retry();
        long iterations = loop == null ? 1 : loop.max();
        long attempts = WorstCase.attempts(step.policy());
        String rounds =
                PolicyText.count(iterations, loop != null && loop.kind() == LoopPolicy.Kind.ITEMS ? "item" : "round");
        List<String> factors = new ArrayList<>();
        if (retry != null && attempts < iterations * (retry.max() + 1L)) {
            factors.add("(" + rounds + " + a budget of " + PolicyText.number(attempts - iterations) + ")");
        } else {
            Optional.ofNullable(loop).ifPresent(present -> factors.add(rounds));
            Optional.ofNullable(retry)
                    .ifPresent(present -> factors.add(PolicyText.count(present.max() + 1L, "attempt")));
        }
        if (step.child() != null) {
            factors.add("(1 + " + PolicyText.number(step.below().worstCase().calls()) + " in "
                    + step.child().type().getSimpleName() + ")");
        }
        String total = PolicyText.count(step.worstCase().calls(), "call");
        return factors.isEmpty() ? total : String.join(" x ", factors) + " = " + total;
    }
}
