package dev.stepwell.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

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

    /** Returns the type of an inner class's outer instance, else null. Eclipse's compiler gives static classes one too. */
    public static @Nullable DeclaredType outerOf(DeclaredType type) {
        return !type.asElement().getModifiers().contains(Modifier.STATIC)
                        && type.getEnclosingType() instanceof DeclaredType outer
                ? outer
                : null;
    }

    /** Returns whether a class, or one around it, is private. */
    public static boolean isPrivate(TypeElement type) {
        return outward(type).stream().anyMatch(outer -> outer.getModifiers().contains(Modifier.PRIVATE));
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
