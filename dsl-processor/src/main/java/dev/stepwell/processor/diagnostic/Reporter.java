package dev.stepwell.processor.diagnostic;

import dev.stepwell.dsl.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Hands problems to the compiler. */
public final class Reporter {
    private final Messager messager;
    private final boolean eclipse;

    public Reporter(ProcessingEnvironment environment) {
        this.messager = environment.getMessager();
        this.eclipse = messager.getClass().getName().startsWith("org.eclipse.");
    }

    /** Reports each kind of problem once per site: steps that share a helper or a default find the same mistake. */
    public void report(TypeElement workflow, List<Problem> problems) {
        Set<List<Object>> seen = new HashSet<>();
        for (Problem problem : problems) {
            if (seen.add(List.of(problem.tag(), problem.site()))) {
                print(problem, workflow);
            }
        }
    }

    private void print(Problem problem, TypeElement workflow) {
        Site written = comesFromComponent(problem.site().element(), workflow) ? Site.of(workflow) : problem.site();
        Site site = eclipse ? visibleInEclipse(written, workflow) : written;
        // Where nothing else could take a record's error, Eclipse's compiler names no file.
        String where = eclipse && isRecord(site.element()) ? "\n  in record " + workflow.getQualifiedName() : "";
        Diagnostic.Kind kind = problem.tag().isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
        messager.printMessage(kind, problem.message() + where, site.element(), site.annotation(), site.value());
    }

    /** An annotation on a record component reaches an accessor or constructor that has no line to point at. */
    private static boolean comesFromComponent(Element element, TypeElement workflow) {
        return workflow.getRecordComponents().stream()
                        .anyMatch(component -> component.getSimpleName().contentEquals(element.getSimpleName()))
                && (element instanceof ExecutableElement method
                        ? method.getParameters().isEmpty()
                        : ElementFilter.constructorsIn(workflow.getEnclosedElements()).stream()
                                .anyMatch(constructor ->
                                        constructor.getParameters().contains(element)));
    }

    /**
     * Eclipse's compiler cannot point at a record, nor at a parameter once it has started over, as it does when a
     * signature names a generated class. Its editor would show no error at all, so the nearest method or class takes it.
     */
    private static Site visibleInEclipse(Site site, TypeElement workflow) {
        Element element = site.element();
        Stream<ExecutableElement> methods = ElementFilter.methodsIn(workflow.getEnclosedElements()).stream();
        Stream<? extends Element> nearby = Stream.empty();
        if (isRecord(element)) {
            nearby = Stream.concat(
                    methods.filter(method -> method.getAnnotation(Step.class) != null),
                    Stream.iterate(element, TypeElement.class::isInstance, Element::getEnclosingElement)
                            .filter(outer -> !isRecord(outer)));
        } else if (element.getKind() == ElementKind.PARAMETER && element.getEnclosingElement() == null) {
            nearby = methods.filter(method -> method.getParameters().contains(element));
        }
        return nearby.findFirst().map(Site::of).orElse(site);
    }

    private static boolean isRecord(Element element) {
        return element.getKind() == ElementKind.RECORD;
    }
}
