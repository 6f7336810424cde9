package dev.stepwell.processor.read;

import dev.stepwell.dsl.internal.FlowSummary;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.Uses;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the classes of a round that have Stepwell's annotations, on themselves or on their members. */
public final class AnnotatedClasses {
    private AnnotatedClasses() {}

    /** Returns them in order of name, so that of two classes that clash the same one loses in any order of files. */
    public static List<TypeElement> in(RoundEnvironment round, Set<? extends TypeElement> annotations) {
        TypeElement[] ours = annotations.stream()
                .filter(annotation -> !annotation.getQualifiedName().toString().startsWith(FlowSummary.class.getName()))
                .toArray(TypeElement[]::new);
        if (ours.length == 0) {
            return List.of();
        }
        Stream<TypeElement> listed = round.getElementsAnnotatedWithAny(ours).stream()
                .map(element -> Nesting.outward(element).get(0));
        return Stream.concat(listed, classesIn(round.getRootElements()).filter(AnnotatedClasses::isAnnotatedRecord))
                .distinct()
                .sorted(Comparator.comparing(type -> type.getQualifiedName().toString()))
                .toList();
    }

    private static Stream<TypeElement> classesIn(Collection<? extends Element> elements) {
        return ElementFilter.typesIn(elements).stream()
                .flatMap(type -> Stream.concat(Stream.of(type), classesIn(type.getEnclosedElements())));
    }

    /** Eclipse's compiler passes a component's annotations on to the accessor and constructor, but does not list them. */
    private static boolean isAnnotatedRecord(TypeElement type) {
        return type.getKind() == ElementKind.RECORD
                && Stream.<Element>concat(
                                Methods.declaredIn(type).stream(),
                                ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                                        .flatMap(constructor -> constructor.getParameters().stream()))
                        .anyMatch(element -> !Uses.on(element).all().isEmpty());
    }
}
