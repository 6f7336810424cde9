package dev.stepwell.processor.check;

import dev.stepwell.dsl.Retry;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.util.ElementFilter;

/** An exception that {@code on} lists is not one that {@code abortOn} covers. */
final class FiltersAgree implements Rule {
    private final TypeSystem types;

    FiltersAgree(TypeSystem types) {
        this.types = types;
    }

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        return Stream.concat(
                        Stream.of(workflow.type()),
                        ElementFilter.methodsIn(workflow.type().getEnclosedElements()).stream())
                .flatMap(element -> Stream.ofNullable(Uses.on(element).find(Retry.class)))
                .flatMap(this::check)
                .toList();
    }

    private Stream<Problem> check(Use retry) {
        return retry.types("on").stream()
                .flatMap(on -> retry.types("abortOn").stream()
                        .filter(abortOn -> types.isAssignable(on.value(), abortOn.value()))
                        .limit(1)
                        .map(abortOn -> PolicyProblems.neverRetried(on.site(), on.value(), abortOn.value())));
    }
}
