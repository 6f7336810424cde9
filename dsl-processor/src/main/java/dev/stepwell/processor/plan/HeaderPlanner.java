package dev.stepwell.processor.plan;

import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Generated;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Works out the {@link Header} of each generated class. One serves one round. */
final class HeaderPlanner {
    /** The classes of {@code java.lang} that generated code may name of its own accord. */
    private static final List<String> JAVA_LANG = List.of(
            "Boolean",
            "Byte",
            "Character",
            "Double",
            "Exception",
            "Float",
            "IllegalStateException",
            "Integer",
            "Long",
            "Object",
            "Override",
            "Short",
            "String",
            "SuppressWarnings",
            "Void");

    private final TypeSystem types;
    private final Elements elements;
    private final Map<PackageElement, Set<String>> classesByPackage = new HashMap<>();

    HeaderPlanner(TypeSystem types) {
        this.types = types;
        this.elements = types.elements();
    }

    Header plan(WorkflowModel workflow, boolean stub) {
        boolean isPublic = Nesting.outward(workflow.type()).stream()
                .allMatch(outer -> outer.getModifiers().contains(Modifier.PUBLIC));
        return new Header(
                isPublic, canNameGenerated(workflow.type()), suppressions(workflow, stub), hiddenNames(workflow));
    }

    /** A named module sees the annotation only if it requires {@code java.compiler}. */
    private boolean canNameGenerated(TypeElement workflow) {
        ModuleElement module = elements.getModuleOf(workflow);
        return (module == null || module.isUnnamed())
                && types.find(Generated.class.getName()).isPresent();
    }

    private List<String> hiddenNames(WorkflowModel workflow) {
        Set<String> neighbours =
                classesByPackage.computeIfAbsent(Nesting.packageOf(workflow.type()), HeaderPlanner::classesOf);
        Stream<String> mentioned = workflow.mentions().stream()
                .filter(element -> element.getEnclosingElement() instanceof PackageElement outer
                        && outer.getQualifiedName().contentEquals("java.lang"))
                .map(element -> element.getSimpleName().toString());
        return Stream.concat(JAVA_LANG.stream(), mentioned)
                .filter(neighbours::contains)
                .toList();
    }

    private Set<String> suppressions(WorkflowModel workflow, boolean stub) {
        Set<String> warnings = new TreeSet<>();
        for (Element element : workflow.mentions()) {
            if (elements.isDeprecated(element)) {
                Deprecated deprecated = element.getAnnotation(Deprecated.class);
                warnings.add(deprecated != null && deprecated.forRemoval() ? "removal" : "deprecation");
            }
        }
        if (workflow.steps().stream()
                .flatMap(step -> step.bindings().invocations())
                .anyMatch(Invocation::overloaded)) {
            warnings.add("cast");
        }
        if (workflow.rawTypes() || stub) {
            warnings.addAll(List.of("rawtypes", "unchecked"));
        }
        return Collections.unmodifiableSet(warnings);
    }

    private static Set<String> classesOf(PackageElement element) {
        return element.getEnclosedElements().stream()
                .map(type -> type.getSimpleName().toString())
                .collect(Collectors.toUnmodifiableSet());
    }
}
