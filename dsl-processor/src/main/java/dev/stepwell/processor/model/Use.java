package dev.stepwell.processor.model;

import dev.stepwell.processor.diagnostic.Site;
import java.lang.annotation.Annotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** One annotation on one declaration. Reading a value that the compiler has rejected throws {@link Unresolved}. */
public record Use(Element element, AnnotationMirror mirror, Map<String, AnnotationValue> typed) {
    static Use of(Element element, AnnotationMirror mirror) {
        Map<String, AnnotationValue> typed = new HashMap<>();
        mirror.getElementValues()
                .forEach((attribute, value) ->
                        typed.put(attribute.getSimpleName().toString(), value));
        return new Use(element, mirror, typed);
    }

    /** Returns the annotation as it is written, such as {@code @Loop}. */
    public String name() {
        return "@" + mirror.getAnnotationType().asElement().getSimpleName();
    }

    public boolean is(Class<? extends Annotation> type) {
        return mirror.getAnnotationType().asElement().getSimpleName().contentEquals(type.getSimpleName());
    }

    public Site site() {
        return new Site(element, mirror, null);
    }

    /** Returns the site of an attribute's value, or of the annotation if the attribute is left out. */
    public Site site(String attribute) {
        return new Site(element, mirror, typed.get(attribute));
    }

    /** Returns whether the attribute is written out. */
    public boolean has(String attribute) {
        return typed.containsKey(attribute);
    }

    /** Returns a string without the spaces around it. */
    public Located<String> text(String attribute) {
        return new Located<>(value(attribute, String.class).strip(), site(attribute));
    }

    /** Returns a string that is optional, or null if it is left out or blank. */
    public @Nullable Located<String> textIfSet(String attribute) {
        return stringIfSet(attribute) == null ? null : text(attribute);
    }

    /** Returns the same as {@link #textIfSet}, without the site. */
    public @Nullable String stringIfSet(String attribute) {
        String text = has(attribute) ? text(attribute).value() : "";
        return text.isEmpty() ? null : text;
    }

    public boolean flag(String attribute) {
        return has(attribute) && value(attribute, Boolean.class);
    }

    public Number number(String attribute) {
        return value(attribute, Number.class);
    }

    public <E extends Enum<E>> E constant(String attribute, Class<E> type) {
        String name = value(attribute, VariableElement.class).getSimpleName().toString();
        return Stream.of(type.getEnumConstants())
                .filter(constant -> constant.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Unresolved(name, null));
    }

    public TypeMirror type(String attribute) {
        return value(attribute, TypeMirror.class);
    }

    /** Returns the classes of an array, each with the site of its own entry. */
    public List<Located<TypeMirror>> types(String attribute) {
        return entries(attribute)
                .map(entry -> new Located<>(as(entry, TypeMirror.class), new Site(element, mirror, entry)))
                .toList();
    }

    public Use nested(String attribute) {
        return of(element, value(attribute, AnnotationMirror.class));
    }

    public List<Use> allNested(String attribute) {
        return entries(attribute)
                .map(entry -> of(element, as(entry, AnnotationMirror.class)))
                .toList();
    }

    private Stream<AnnotationValue> entries(String attribute) {
        List<?> entries = has(attribute) ? value(attribute, List.class) : List.of();
        return entries.stream().map(AnnotationValue.class::cast);
    }

    private <T> T value(String attribute, Class<T> type) {
        return as(has(attribute) ? typed.get(attribute) : defaultOf(attribute), type);
    }

    private @Nullable AnnotationValue defaultOf(String attribute) {
        for (Element member : mirror.getAnnotationType().asElement().getEnclosedElements()) {
            if (member instanceof ExecutableElement method
                    && method.getSimpleName().contentEquals(attribute)) {
                return method.getDefaultValue();
            }
        }
        return null;
    }

    private <T> T as(@Nullable AnnotationValue value, Class<T> type) {
        Object content = value == null ? null : value.getValue();
        // Compilers give this string in place of a value that they could not work out.
        if (content == null || !type.isInstance(content) || content.equals("<error>")) {
            throw new Unresolved(name(), null);
        }
        return type.cast(content);
    }
}
