package dev.stepwell.processor.check;

import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import dev.stepwell.processor.read.TypeSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** A loop gets neither a stream that another step has used up nor just the last of many pages. */
final class LoopsSeeAllItems implements Rule {
    private final TypeSystem types;

    LoopsSeeAllItems(TypeSystem types) {
        this.types = types;
    }

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        Map<String, StepModel> pagers = new HashMap<>();
        Map<String, StepModel> streamReaders = new HashMap<>();
        StepModel above = null;
        for (StepModel step : workflow.nodesOnly() ? List.<StepModel>of() : workflow.steps()) {
            KeyRead items = step.bindings().items();
            if (items != null && !items.key().faulty()) {
                StepModel pager = pagers.get(items.key().name());
                if (pager != null && !items.path().isEmpty()) {
                    problems.add(PolicyProblems.lastPageOnly(
                            items.site(), items.key().name(), pager.method()));
                }
                StepModel first = isOneStream(items) ? streamReaders.putIfAbsent(items.text(), step) : null;
                if (first != null && !(step.policy().control().otherwise() && first.equals(above))) {
                    problems.add(PolicyProblems.streamReused(items.site(), items.text(), first.method()));
                }
            }
            if (step.key().shape() == KeyModel.Shape.REPEAT
                    && step.bindings().call().takesPrevious()) {
                pagers.put(step.key().name(), step);
            }
            above = step;
        }
        return problems;
    }

    /** A method such as {@code stream()} gives a new stream each time; a key, field or record component does not. */
    private boolean isOneStream(KeyRead items) {
        return types.asSuper(items.type(), Stream.class) != null
                && items.path().stream().map(KeyRead.Member::element).allMatch(LoopsSeeAllItems::isStored);
    }

    private static boolean isStored(Element member) {
        return member.getKind() == ElementKind.FIELD
                || (member.getEnclosingElement() instanceof TypeElement owner
                        && owner.getRecordComponents().stream()
                                .anyMatch(
                                        component -> component.getSimpleName().contentEquals(member.getSimpleName())));
    }
}
