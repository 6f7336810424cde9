package dev.stepwell.processor.check;

import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Tag;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;

/** Loops nested three deep multiply quickly, so the user must say that they are meant. */
final class LoopsAreShallow implements Rule {
    private static final int DEEP = 3;

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        return workflow.steps().stream()
                .filter(step ->
                        step.policy().loop() != null && step.loopDepth() >= DEEP && !isSuppressed(step.method()))
                .map(step -> WorkflowProblems.deepLoops(
                        step.annotations().loops().get(0).site(),
                        step.loopDepth(),
                        step.worstCase().calls()))
                .toList();
    }

    private static boolean isSuppressed(Element method) {
        return Stream.concat(Stream.of(method), Nesting.outward(method).stream())
                .flatMap(element -> Stream.ofNullable(element.getAnnotation(SuppressWarnings.class)))
                .anyMatch(suppress -> List.of(suppress.value()).contains(Tag.DEEP_LOOPS.text()));
    }
}
