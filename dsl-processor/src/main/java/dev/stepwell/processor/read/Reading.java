package dev.stepwell.processor.read;

import dev.stepwell.dsl.Nodes;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Unresolved;
import dev.stepwell.processor.model.Uses;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** What the readers of one class share: the class, and what they have found in it so far. */
final class Reading {
    private static final Set<String> LOMBOK_GETTERS = Set.of("lombok.Getter", "lombok.Data", "lombok.Value");

    final TypeSystem types;
    final TypeElement type;
    final Uses annotations;

    private final boolean firstRound;
    private final List<Problem> problems;
    private final Set<Element> mentions = new LinkedHashSet<>();
    private final Set<Element> hidden = new HashSet<>();
    private boolean rawTypes;

    Reading(TypeSystem types, TypeElement type, boolean firstRound, List<Problem> problems) {
        this.types = types;
        this.type = type;
        this.annotations = Uses.on(type);
        this.firstRound = firstRound;
        this.problems = problems;
    }

    void report(Problem problem) {
        problems.add(problem);
    }

    boolean nodesOnly() {
        return annotations.has(Nodes.class);
    }

    /** Waits a round if Lombok may yet add a getter to {@code owner}: it changes classes in place during the first. */
    void awaitLombok(TypeElement owner, String member) {
        boolean mayGain = firstRound
                && Stream.iterate(owner.asType(), DeclaredType.class::isInstance, this::superclassOf)
                        .map(types.types()::asElement)
                        .flatMap(declaration ->
                                Stream.concat(Stream.of(declaration), declaration.getEnclosedElements().stream()))
                        .flatMap(element -> element.getAnnotationMirrors().stream())
                        .anyMatch(annotation -> LOMBOK_GETTERS.contains(
                                annotation.getAnnotationType().toString()));
        if (mayGain) {
            throw new Unresolved(member, null);
        }
    }

    /** Returns whether the generated file may use a declaration. */
    boolean canSee(Element element) {
        return Nesting.isVisible(element, Nesting.packageOf(type));
    }

    /** Notes that the generated file calls a method or reads a field. */
    void mention(Element member) {
        mentions.add(member);
    }

    /** Notes that the generated file names a type, and returns whether it can. Each hidden class is reported once. */
    boolean mention(TypeMirror named, Site site) {
        boolean visible = true;
        for (TypeMirror part : TypeSystem.parts(named).toList()) {
            if (part instanceof DeclaredType declared && declared.asElement() instanceof TypeElement element) {
                rawTypes |= declared.getTypeArguments().isEmpty()
                        && !element.getTypeParameters().isEmpty();
                visible &= mention(element, site);
            }
        }
        return visible && types.isDenotable(named);
    }

    /** Notes that the generated file names a class or uses its members, and returns whether it can. */
    boolean mention(TypeElement named, Site site) {
        for (TypeElement outer : Nesting.outward(named)) {
            mentions.add(outer);
            if (!canSee(outer)) {
                reportHidden(outer, site);
                return false;
            }
        }
        return true;
    }

    /** Returns a type that the generated file names, or {@code Object} if it cannot. */
    TypeMirror nameable(TypeMirror named, Site site) {
        return mention(named, site) ? named : types.of(Object.class);
    }

    Set<Element> mentions() {
        return Collections.unmodifiableSet(mentions);
    }

    boolean rawTypes() {
        return rawTypes;
    }

    private TypeMirror superclassOf(TypeMirror declared) {
        return ((TypeElement) ((DeclaredType) declared).asElement()).getSuperclass();
    }

    private void reportHidden(TypeElement element, Site site) {
        // A private workflow has a problem of its own.
        if (!Nesting.outward(type).contains(element) && hidden.add(element)) {
            report(WorkflowProblems.hiddenType(site, element));
        }
    }
}
