package dev.stepwell.processor.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Puts one type's arguments into its supertypes and members. {@link Types#capture} cannot serve, as Eclipse's compiler
 * lacks it. Where Java would capture a wildcard, this gives the nearest supertype that can be written, as {@code var} does.
 */
final class Generics {
    private final Types types;
    private final Map<Element, TypeMirror> arguments = new HashMap<>();
    private final boolean raw;

    private Generics(Types types, DeclaredType type) {
        this.types = types;
        this.raw = type.getTypeArguments().isEmpty()
                && !classOf(type).getTypeParameters().isEmpty();
        for (DeclaredType declared = type; declared != null; declared = Nesting.outerOf(declared)) {
            List<? extends TypeMirror> given = declared.getTypeArguments();
            for (int i = 0; i < given.size(); i++) {
                Element parameter = classOf(declared).getTypeParameters().get(i);
                arguments.put(parameter, bounded(given.get(i), parameter));
            }
        }
    }

    /** Returns {@code type} seen as a class that it extends or implements, or null if it does neither. */
    static @Nullable DeclaredType asSuper(Types types, DeclaredType type, Element supertype) {
        TypeElement element = classOf(type);
        if (element.equals(supertype)) {
            return type;
        }
        TypeMirror wanted = types.erasure(supertype.asType());
        return Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream())
                .filter(parent ->
                        parent.getKind() == TypeKind.DECLARED && types.isSubtype(types.erasure(parent), wanted))
                .findFirst()
                .map(parent -> asSuper(types, (DeclaredType) new Generics(types, type).fill(parent), supertype))
                .orElse(null);
    }

    /** Returns the type of a field of {@code owner}, or the type that a method of it returns. */
    static TypeMirror typeOf(Types types, DeclaredType owner, Element member) {
        TypeMirror declared = member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
        DeclaredType declarer = asSuper(types, owner, Objects.requireNonNull(member.getEnclosingElement()));
        return declarer == null ? declared : new Generics(types, declarer).fill(declared);
    }

    /** Returns a class with type arguments. Unless it is told what encloses a nested one, Eclipse's compiler makes that raw. */
    static DeclaredType declared(
            Types types, @Nullable TypeMirror outer, TypeElement element, TypeMirror... arguments) {
        TypeMirror around = outer == null && element.getEnclosingElement() instanceof TypeElement enclosing
                ? types.erasure(enclosing.asType())
                : outer;
        return around instanceof DeclaredType declared
                        && (arguments.length > 0 || !declared.getTypeArguments().isEmpty())
                ? types.getDeclaredType(declared, element, arguments)
                : types.getDeclaredType(element, arguments);
    }

    private TypeMirror fill(TypeMirror type) {
        if (raw) {
            return types.erasure(type);
        }
        if (givenIn(type).findAny().isEmpty()) {
            return type;
        }
        if (type instanceof ArrayType array) {
            return types.getArrayType(fill(array.getComponentType()));
        }
        if (type instanceof DeclaredType declared) {
            TypeMirror[] filled =
                    declared.getTypeArguments().stream().map(this::fillArgument).toArray(TypeMirror[]::new);
            DeclaredType outer = Nesting.outerOf(declared);
            return declared(types, outer == null ? null : fill(outer), classOf(declared), filled);
        }
        TypeMirror given = fillArgument(type);
        return given instanceof WildcardType wildcard
                ? Objects.requireNonNullElse(wildcard.getExtendsBound(), types.erasure(type))
                : given;
    }

    private TypeMirror fillArgument(TypeMirror type) {
        if (type instanceof TypeVariable variable) {
            return arguments.getOrDefault(variable.asElement(), type);
        }
        boolean inexact = givenIn(type).anyMatch(WildcardType.class::isInstance);
        if (!(type instanceof WildcardType wildcard)) {
            return inexact ? types.getWildcardType(fill(type), null) : fill(type);
        }
        TypeMirror upper = wildcard.getExtendsBound();
        TypeMirror lower = inexact ? null : wildcard.getSuperBound();
        return types.getWildcardType(upper == null ? null : fill(upper), lower == null ? null : fill(lower));
    }

    /** Returns the arguments that stand for the type variables in a type. */
    private Stream<TypeMirror> givenIn(TypeMirror type) {
        return TypeSystem.parts(type)
                .filter(TypeVariable.class::isInstance)
                .flatMap(variable -> Stream.ofNullable(arguments.get(((TypeVariable) variable).asElement())));
    }

    /** The {@code ?} in {@code Box<?>} is a number if {@code Box} holds only numbers. */
    private TypeMirror bounded(TypeMirror argument, Element parameter) {
        TypeMirror bound = ((TypeVariable) parameter.asType()).getUpperBound();
        boolean plain = bound.getKind() == TypeKind.DECLARED
                && TypeSystem.parts(bound).noneMatch(TypeVariable.class::isInstance);
        TypeMirror written = plain ? bound : types.erasure(parameter.asType());
        return argument instanceof WildcardType wildcard
                        && wildcard.getExtendsBound() == null
                        && !classOf((DeclaredType) written).getQualifiedName().contentEquals("java.lang.Object")
                ? types.getWildcardType(written, null)
                : argument;
    }

    private static TypeElement classOf(DeclaredType type) {
        return (TypeElement) type.asElement();
    }
}
