package dev.stepwell.processor.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Java's rules for types, and the library types that workflows use. One serves one round. */
public final class TypeSystem {
    private static final String RUNTIME = "dev.stepwell.runtime.";

    private final Types types;
    private final Elements elements;
    private final Map<String, Optional<TypeElement>> byName = new HashMap<>();
    private final Set<Element> resolved = new HashSet<>();

    public TypeSystem(Types types, Elements elements) {
        this.types = types;
        this.elements = elements;
    }

    public Optional<TypeElement> find(String name) {
        return byName.computeIfAbsent(name, absent -> Optional.ofNullable(elements.getTypeElement(name)));
    }

    /** Returns whether generated code would find the runtime. */
    public boolean hasRuntime() {
        return find(RUNTIME + "Outcome").isPresent();
    }

    public TypeMirror boxed(TypeMirror type) {
        if (type.getKind() == TypeKind.VOID) {
            return of(Void.class);
        }
        return type.getKind().isPrimitive()
                ? types.boxedClass((PrimitiveType) type).asType()
                : type;
    }

    public TypeMirror of(Class<?> type, TypeMirror... arguments) {
        return named(type.getCanonicalName(), arguments);
    }

    public boolean isAssignable(TypeMirror from, TypeMirror to) {
        return types.isAssignable(from, to);
    }

    public boolean isSame(TypeMirror one, TypeMirror other) {
        return types.isSameType(one, other);
    }

    /** Returns {@code type} seen as one of its supertypes, with that type's arguments, or null if it has none such. */
    public @Nullable DeclaredType asSuper(TypeMirror type, Class<?> supertype) {
        return upperBound(type) instanceof DeclaredType declared
                ? Generics.asSuper(types, declared, types.asElement(of(supertype)))
                : null;
    }

    /** Returns the type of a field of {@code owner}, or the type that a method of it returns. */
    public TypeMirror typeOf(DeclaredType owner, Element member) {
        return Generics.typeOf(types, owner, member);
    }

    public Types types() {
        return types;
    }

    public Elements elements() {
        return elements;
    }

    /** Returns an {@code Optional} of a type, which holds no null even if the type is {@code @Nullable}. */
    public TypeMirror optionalOf(TypeMirror type) {
        return of(Optional.class, type.getAnnotationMirrors().isEmpty() ? type : bare(type));
    }

    public TypeMirror runtime(String simpleName, TypeMirror... arguments) {
        return named(RUNTIME + simpleName, arguments);
    }

    public boolean is(TypeMirror type, Class<?> erasure) {
        return isNamed(type, erasure.getCanonicalName());
    }

    public boolean isAttempt(TypeMirror type) {
        return isNamed(type, RUNTIME + "Attempt");
    }

    public boolean isFullRead(TypeMirror type) {
        return Stream.of("Outcome", "LoopResult", "RepeatResult", "StepResult")
                .anyMatch(name -> isNamed(type, RUNTIME + name));
    }

    /** Returns the type of the items of a collection, array, map, iterable or stream; null for any other type. */
    public @Nullable TypeMirror itemOf(TypeMirror type) {
        if (upperBound(type) instanceof ArrayType array) {
            return array.getComponentType();
        }
        DeclaredType map = asSuper(type, Map.class);
        if (map != null) {
            return of(Map.Entry.class, map.getTypeArguments().toArray(TypeMirror[]::new));
        }
        DeclaredType iterable = asSuper(type, Iterable.class);
        DeclaredType items = iterable != null ? iterable : asSuper(type, Stream.class);
        return items == null ? null : contentOf(items);
    }

    /** Returns what a type with one type parameter holds. */
    public TypeMirror contentOf(DeclaredType type) {
        return type.getTypeArguments().isEmpty()
                ? of(Object.class)
                : upperBound(type.getTypeArguments().get(0));
    }

    /** Returns the first bound of a type variable or wildcard, and any other type as it is. */
    public TypeMirror upperBound(TypeMirror type) {
        return switch (type.getKind()) {
            case TYPEVAR -> upperBound(((TypeVariable) type).getUpperBound());
            case WILDCARD ->
                upperBound(Objects.requireNonNullElse(((WildcardType) type).getExtendsBound(), of(Object.class)));
            case INTERSECTION ->
                upperBound(((IntersectionType) type).getBounds().get(0));
            default -> type;
        };
    }

    /** Returns whether a type can be written down outside the declaration that it comes from. */
    public boolean isDenotable(TypeMirror type) {
        return parts(type)
                .noneMatch(part -> part.getKind() == TypeKind.TYPEVAR || part.getKind() == TypeKind.INTERSECTION);
    }

    /**
     * Returns a denotable type without its annotations. Compilers show those of a source file but not those of a class
     * file, so a type from another file must lose them for an incremental build to give the same text.
     */
    public TypeMirror bare(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                TypeElement element = (TypeElement) declared.asElement();
                TypeMirror[] arguments =
                        declared.getTypeArguments().stream().map(this::bare).toArray(TypeMirror[]::new);
                DeclaredType outer = Nesting.outerOf(declared);
                yield Generics.declared(types, outer == null ? null : bare(outer), element, arguments);
            }
            case ARRAY -> types.getArrayType(bare(((ArrayType) type).getComponentType()));
            case WILDCARD -> {
                TypeMirror upper = ((WildcardType) type).getExtendsBound();
                TypeMirror lower = ((WildcardType) type).getSuperBound();
                yield types.getWildcardType(upper == null ? null : bare(upper), lower == null ? null : bare(lower));
            }
            default -> type.getKind().isPrimitive() ? types.getPrimitiveType(type.getKind()) : type;
        };
    }

    /**
     * Returns {@code type}, which {@code user} names.
     *
     * @throws Unresolved if the compiler does not know a part of it, or a supertype of a part
     */
    public TypeMirror require(TypeMirror type, Element user) {
        parts(type).forEach(part -> {
            if (part.getKind() == TypeKind.ERROR) {
                throw new Unresolved(part.toString(), user);
            }
            if (part instanceof DeclaredType declared && resolved.add(declared.asElement())) {
                requireSupertypes((TypeElement) declared.asElement());
            }
        });
        return type;
    }

    /**
     * Returns the type of a parameter or record component.
     *
     * @throws Unresolved if it is {@code void}, which the compiler refuses only after processing
     */
    public static TypeMirror ofVariable(Element variable) {
        if (variable.asType().getKind() == TypeKind.VOID) {
            throw new Unresolved("void", null);
        }
        return variable.asType();
    }

    /** Returns a type and all the types that are written inside it. */
    public static Stream<TypeMirror> parts(TypeMirror type) {
        Stream<? extends TypeMirror> inside = switch (type.getKind()) {
            case DECLARED ->
                Stream.concat(
                        ((DeclaredType) type).getTypeArguments().stream(),
                        Stream.ofNullable(Nesting.outerOf((DeclaredType) type)));
            case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
            case WILDCARD ->
                Stream.of(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound())
                        .filter(Objects::nonNull);
            default -> Stream.empty();
        };
        return Stream.concat(Stream.of(type), inside.flatMap(TypeSystem::parts));
    }

    private void requireSupertypes(TypeElement type) {
        try {
            require(type.getSuperclass(), type);
            type.getInterfaces().forEach(parent -> require(parent, type));
        } catch (Unresolved e) {
            resolved.remove(type);
            throw e;
        }
    }

    private TypeMirror named(String name, TypeMirror... arguments) {
        TypeElement element = find(name).orElseThrow(() -> new Unresolved(name, null));
        return types.getDeclaredType(
                element, Stream.of(arguments).map(this::boxed).toArray(TypeMirror[]::new));
    }

    static boolean isNamed(TypeMirror type, String name) {
        return type.getKind() == TypeKind.DECLARED
                && ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .contentEquals(name);
    }
}
