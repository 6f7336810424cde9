package dev.stepwell.processor.check;

import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** A loop gets neither a stream that another step has used up nor just the last of many pages. */
final class LoopsSeeAllItems implements Rule {
    private final TypeSystem types;

    LoopsSeeAllItems(TypeSystem types) {
        this.types = types;
    }

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        return workflow.nodesOnly()
                ? List.of()
                : Stream.concat(lastPages(workflow.steps()), usedStreams(workflow.steps()))
                        .toList();
    }

    private static Stream<Problem> lastPages(List<StepModel> steps) {
        Map<String, StepModel> pagers = new HashMap<>();
        steps.stream()
                .filter(step -> step.key().shape() == KeyModel.Shape.REPEAT
                        && step.bindings().call().takesPrevious())
                .forEach(step -> pagers.put(step.key().name(), step));
        return items(steps)
                .flatMap(items -> Stream.ofNullable(pagers.get(items.key().name()))
                        .map(pager -> PolicyProblems.lastPageOnly(
                                items.site(), items.key().name(), pager.method())));
    }

    private Stream<Problem> usedStreams(List<StepModel> steps) {
        Set<String> streams =
                items(steps).filter(this::isOneStream).map(KeyRead::text).collect(Collectors.toSet());
        Map<String, ExecutableElement> firstReaders = new HashMap<>();
        List<Problem> problems = new ArrayList<>();
        for (StepModel step : steps) {
            for (KeyRead read : step.bindings().reads()) {
                ExecutableElement first = streams.contains(read.text()) && !read.full()
                        ? firstReaders.putIfAbsent(read.text(), step.method())
                        : null;
                // Only one step of a pair runs.
                boolean exclusive =
                        step.partner() != null && step.partner().method().equals(first);
                if (first != null && !exclusive) {
                    problems.add(PolicyProblems.streamReused(read.site(), read.text(), first));
                }
            }
        }
        return problems.stream();
    }

    private static Stream<KeyRead> items(List<StepModel> steps) {
        return steps.stream()
                .flatMap(step -> Stream.ofNullable(step.bindings().items()))
                .filter(items -> !items.key().faulty());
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
