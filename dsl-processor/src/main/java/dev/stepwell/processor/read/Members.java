package dev.stepwell.processor.read;

import dev.stepwell.processor.model.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The record components, getters and fields that a path can follow from one type. */
final class Members {

    private final Reading reading;
    private final DeclaredType owner;
    private final List<Element> readable = new ArrayList<>();

    Members(Reading reading, TypeMirror type) {
        TypeSystem types = reading.types;
        TypeMirror bound = types.upperBound(type);
        this.reading = reading;
        this.owner = (DeclaredType) (bound instanceof DeclaredType ? bound : types.of(Object.class));
        types.elements().getAllMembers((TypeElement) owner.asElement()).stream()
                .filter(this::isReadable)
                .forEach(readable::add);
    }

    /** Returns what a name stands for: {@code name()}, else {@code getName()}, {@code isName()} or the field. */
    @Nullable
    Element find(String name) {
        String capital = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        Element found = Stream.of(name, "get" + capital, "is" + capital)
                .flatMap(method -> narrowest(ElementKind.METHOD, method).stream())
                .findFirst()
                .or(() -> narrowest(ElementKind.FIELD, name))
                .orElse(null);
        if (!(found instanceof ExecutableElement)) {
            reading.awaitLombok(owner(), name);
        }
        return found;
    }

    TypeElement owner() {
        return (TypeElement) owner.asElement();
    }

    TypeMirror typeOf(Element member) {
        return reading.types.typeOf(owner, member);
    }

    /** Returns the names that a path can use, in alphabetical order. */
    Set<String> names() {
        Set<String> names = new TreeSet<>();
        for (Element member : readable) {
            String name = member.getSimpleName().toString();
            String property = name.replaceFirst("^(get|is)(?=\\p{Lu})", "");
            names.add(property.equals(name) ? name : Character.toLowerCase(property.charAt(0)) + property.substring(1));
        }
        names.removeAll(Set.of("class", "hashCode", "toString"));
        return names;
    }

    /** An overridden getter may be listed beside the one that narrows its type. */
    private Optional<Element> narrowest(ElementKind kind, String name) {
        return readable.stream()
                .filter(member ->
                        member.getKind() == kind && member.getSimpleName().contentEquals(name))
                .reduce((one, other) -> reading.types.isAssignable(typeOf(one), typeOf(other)) ? one : other);
    }

    private boolean isReadable(Element member) {
        if (member.getModifiers().contains(Modifier.STATIC) || !reading.canSee(member)) {
            return false;
        }
        return member instanceof ExecutableElement method
                ? method.getKind() == ElementKind.METHOD
                        && method.getParameters().isEmpty()
                        && method.getTypeParameters().isEmpty()
                        && method.getReturnType().getKind() != TypeKind.VOID
                        && Methods.uncatchable(reading.types, method).isEmpty()
                : member.getKind() == ElementKind.FIELD;
    }
}
