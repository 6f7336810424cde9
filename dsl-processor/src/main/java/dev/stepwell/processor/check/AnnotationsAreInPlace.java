package dev.stepwell.processor.check;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.ElementFilter;

/** No annotation is silently ignored: policies belong on steps and undos, and markers on what is called. */
final class AnnotationsAreInPlace implements Rule {
    private static final List<String> HELPER_ATTRIBUTES =
            List.of("value", "when", "unless", "until", "whenResult", "retryAfter");

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<Problem> problems = new ArrayList<>();
        List<ExecutableElement> methods =
                ElementFilter.methodsIn(workflow.type().getEnclosedElements());
        Set<String> undos = new HashSet<>();
        methods.forEach(method -> Stream.ofNullable(Uses.on(method).find(Undo.class))
                .forEach(undo -> undos.add(undo.text("value").value())));
        // While an undo or helper is misspelt, the method that was meant looks unused.
        boolean undoIsMissing = workflow.steps().stream()
                .anyMatch(step ->
                        step.annotations().has(Undo.class) && step.policy().undo() == null);
        Set<String> named = namedHelpers(workflow, methods);
        boolean helperIsMissing = !methods.stream()
                .map(method -> method.getSimpleName().toString())
                .collect(Collectors.toSet())
                .containsAll(named);
        for (ExecutableElement method : methods) {
            Uses uses = Uses.on(method);
            if (uses.has(Step.class)) {
                continue;
            }
            String name = method.getSimpleName().toString();
            boolean undo = undos.contains(name);
            Optional<Problem> policy = uses.all().stream()
                    .filter(use -> !((undo || undoIsMissing) && (use.is(Retry.class) || use.is(Timeout.class))))
                    .findFirst()
                    .map(use -> MethodProblems.stray(
                            use.site(),
                            use.name(),
                            use.is(Retry.class) || use.is(Timeout.class) ? "a step or an undo" : "a step",
                            named.contains(name)
                                    ? "remove it from this helper"
                                    : "add @Step to the method, or remove " + use.name()));
            policy.or(() -> named.contains(name) || helperIsMissing ? Optional.empty() : strayMarker(method))
                    .ifPresent(problems::add);
        }
        ElementFilter.constructorsIn(workflow.type().getEnclosedElements())
                .forEach(constructor -> strayMarker(constructor).ifPresent(problems::add));
        Use retry = workflow.annotations().find(Retry.class);
        if (retry != null
                && problems.isEmpty()
                && workflow.steps().isEmpty()
                && workflow.annotations().all().size() == 1) {
            problems.add(MethodProblems.stray(
                    retry.site(), retry.name(), "a class with steps", "put @Step on a method, or remove @Retry"));
        }
        return problems;
    }

    private static Set<String> namedHelpers(WorkflowModel workflow, List<ExecutableElement> methods) {
        return Stream.concat(Stream.of(workflow.annotations()), methods.stream().map(Uses::on))
                .flatMap(uses -> uses.all().stream())
                .flatMap(use -> HELPER_ATTRIBUTES.stream()
                        .filter(attribute -> !attribute.equals("value")
                                || Stream.of(While.class, Until.class, Fallback.class, Undo.class)
                                        .anyMatch(use::is))
                        .flatMap(attribute -> Stream.ofNullable(use.stringIfSet(attribute))))
                .collect(Collectors.toSet());
    }

    private static Optional<Problem> strayMarker(ExecutableElement method) {
        return method.getParameters().stream()
                .flatMap(parameter -> Uses.on(parameter).all().stream())
                .findFirst()
                .map(use -> MethodProblems.stray(
                        use.site(),
                        use.name(),
                        "a parameter of a step or of its helpers",
                        (method.getKind() == ElementKind.METHOD ? "add @Step to the method, or remove " : "remove ")
                                + use.name()));
    }
}
