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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.ElementFilter;

/** No annotation is silently ignored: policies belong on steps and undos, and markers on what is called. */
final class AnnotationsAreInPlace implements Rule {
    private static final List<String> HELPER_ATTRIBUTES =
            List.of("when", "unless", "until", "whenResult", "retryAfter");

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        List<? extends Element> members = workflow.type().getEnclosedElements();
        List<ExecutableElement> methods = ElementFilter.methodsIn(members);
        List<Use> uses = Stream.concat(Stream.of(workflow.type()), methods.stream())
                .flatMap(element -> Uses.on(element).all().stream())
                .toList();
        Predicate<Element> undo = namedIn(uses.stream().filter(use -> use.is(Undo.class)), methods);
        Predicate<Element> helper = namedIn(uses.stream(), methods);

        List<Problem> problems = new ArrayList<>();
        for (ExecutableElement method : methods) {
            if (!Uses.on(method).has(Step.class)) {
                strayPolicy(method, undo.test(method))
                        .or(() -> helper.test(method) ? Optional.empty() : strayMarker(method))
                        .ifPresent(problems::add);
            }
        }
        ElementFilter.constructorsIn(members)
                .forEach(constructor -> strayMarker(constructor).ifPresent(problems::add));
        if (problems.isEmpty() && uses.size() == 1 && workflow.annotations().has(Retry.class)) {
            problems.add(MethodProblems.strayDefault(uses.get(0).site()));
        }
        return problems;
    }

    /** Tells the methods that annotations name. While one name is misspelt, any method may be the one that is meant. */
    private static Predicate<Element> namedIn(Stream<Use> uses, List<ExecutableElement> methods) {
        Set<String> named = uses.flatMap(AnnotationsAreInPlace::helpersOf).collect(Collectors.toSet());
        Set<String> declared = methods.stream()
                .map(method -> method.getSimpleName().toString())
                .collect(Collectors.toSet());
        boolean misspelt = !declared.containsAll(named);
        return method -> misspelt || named.contains(method.getSimpleName().toString());
    }

    private static Stream<String> helpersOf(Use use) {
        return Stream.of(While.class, Until.class, Fallback.class, Undo.class).anyMatch(use::is)
                ? Stream.of(use.text("value").value())
                : HELPER_ATTRIBUTES.stream().flatMap(attribute -> Stream.ofNullable(use.stringIfSet(attribute)));
    }

    private static Optional<Problem> strayPolicy(ExecutableElement method, boolean undo) {
        return Uses.on(method).all().stream()
                .filter(use -> !(undo && suitsUndo(use)))
                .findFirst()
                .map(use -> MethodProblems.strayPolicy(use.site(), use.name(), suitsUndo(use)));
    }

    private static Optional<Problem> strayMarker(ExecutableElement method) {
        return method.getParameters().stream()
                .flatMap(parameter -> Uses.on(parameter).all().stream())
                .findFirst()
                .map(use -> MethodProblems.strayMarker(use.site(), use.name(), method));
    }

    private static boolean suitsUndo(Use use) {
        return use.is(Retry.class) || use.is(Timeout.class);
    }
}
