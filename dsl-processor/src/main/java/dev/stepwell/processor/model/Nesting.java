package dev.stepwell.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** What encloses a declaration. */
public final class Nesting {
    private Nesting() {}

    /** Returns the classes around a declaration, innermost first, starting with itself if it is one. */
    public static List<TypeElement> outward(Element element) {
        List<TypeElement> types = new ArrayList<>();
        for (Element outer = element; outer != null; outer = outer.getEnclosingElement()) {
            if (outer instanceof TypeElement type) {
                types.add(type);
            }
        }
        return types;
    }

    public static TypeElement topLevel(Element element) {
        List<TypeElement> types = outward(element);
        return types.get(types.size() - 1);
    }

    public static PackageElement packageOf(Element element) {
        return (PackageElement) Objects.requireNonNull(topLevel(element).getEnclosingElement());
    }

    /** Returns whether the modifiers of a declaration let another file in a package use it. */
    public static boolean isVisible(Element element, PackageElement from) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE) && packageOf(element).equals(from));
    }
}
