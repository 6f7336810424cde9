package dev.stepwell.processor.check;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;
import java.util.Optional;

/** The key in {@code from} reaches a step through {@code @Previous}, and never by name in its place. */
final class StartingValueIsUsed implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        return workflow.steps().stream().flatMap(step -> check(step).stream()).toList();
    }

    private static Optional<Problem> check(StepModel step) {
        KeyRead from = step.bindings().from();
        LoopPolicy loop = step.policy().loop();
        if (from == null
                || from.key().faulty()
                || loop == null
                || step.bindings().call().takesPrevious()) {
            return Optional.empty();
        }
        boolean used = loop.previous() || loop.collect() || loop.kind() == LoopPolicy.Kind.WHILE;
        return step.bindings()
                .call()
                .reads()
                .filter(read -> read.text().equals(from.text()))
                .findFirst()
                .map(read -> PolicyProblems.fromReadByName(read.site(), from.text()))
                .or(() -> used ? Optional.empty() : Optional.of(PolicyProblems.fromUnused(from.site())));
    }
}
