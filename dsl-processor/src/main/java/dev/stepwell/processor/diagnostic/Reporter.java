package dev.stepwell.processor.diagnostic;

import dev.stepwell.dsl.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
            Site site = eclipse ? visibleInEclipse(visible(problem.site()), workflow) : visible(problem.site());
            if (seen.add(List.of(problem.tag(), problem.site()))) {
                Diagnostic.Kind kind = problem.tag().isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
                messager.printMessage(kind, problem.message(), site.element(), site.annotation(), site.value());
            }
        }
    }

    /**
     * Eclipse's compiler cannot point at a record, nor at a parameter once it has started over, as it does when a
     * signature names a generated class. Its editor would show no error at all, so the nearest method takes it.
     */
    private static Site visibleInEclipse(Site site, TypeElement workflow) {
        Element element = site.element();
        boolean record = element.getKind() == ElementKind.RECORD;
        boolean orphan = element.getKind() == ElementKind.PARAMETER && element.getEnclosingElement() == null;
        return ElementFilter.methodsIn(workflow.getEnclosedElements()).stream()
                .filter(method -> record
                        ? method.getAnnotation(Step.class) != null
                        : orphan && method.getParameters().contains(element))
                .findFirst()
                .map(Site::of)
                .orElse(site);
    }

    /** An annotation on a record component reaches an accessor or constructor that has no line to point at. */
    private static Site visible(Site site) {
        Element member = site.element().getKind() == ElementKind.PARAMETER
                ? site.element().getEnclosingElement()
                : site.element();
        if (member instanceof ExecutableElement method
                && member.getEnclosingElement() instanceof TypeElement owner
                && owner.getRecordComponents().stream()
                        .anyMatch(component -> component
                                .getSimpleName()
                                .contentEquals(site.element().getSimpleName()))
                && (member.getKind() == ElementKind.CONSTRUCTOR
                        || method.getParameters().isEmpty())) {
            return Site.of(owner);
        }
        return site;
    }
}
