package dev.stepwell.processor.check;

import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;

/** All the rules. */
public final class Rules {
    private final List<Rule> rules;

    public Rules(TypeSystem types) {
        rules = List.of(
                new ClassCanHoldSteps(),
                new AnnotationsAreInPlace(),
                new PoliciesGoTogether(),
                new BudgetsHaveLoops(),
                new FiltersAgree(types),
                new StartingValueIsUsed(),
                new LoopsSeeAllItems(types),
                new AlwaysStepsReadInFull(),
                new GroupsAreIndependent(),
                new LimitersAgree(),
                new NodeNamesDiffer(),
                new SizeIsWithinLimits(),
                new LoopsAreShallow(),
                new CallsAreWithinBound());
    }

    public List<Problem> check(WorkflowModel workflow) {
        return rules.stream().flatMap(rule -> rule.check(workflow).stream()).toList();
    }
}
