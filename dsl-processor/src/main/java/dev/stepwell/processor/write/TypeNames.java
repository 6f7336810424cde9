package dev.stepwell.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.plan.Bundle;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Spells types for JavaPoet. Unlike JavaPoet's own conversion, it keeps {@code @Nullable}. */
final class TypeNames {
    private TypeNames() {}

    static ClassName of(GeneratedName name) {
        return ClassName.get(name.packageName(), name.simpleName());
    }

    static TypeName boxed(TypeMirror type) {
        return type.getKind().isPrimitive() ? TypeName.get(type).box() : of(type);
    }

    static TypeName of(TypeMirror type) {
        TypeName name = switch (type.getKind()) {
            case DECLARED -> declared((DeclaredType) type);
            case ARRAY -> ArrayTypeName.of(of(((ArrayType) type).getComponentType()));
            case WILDCARD -> wildcard((WildcardType) type);
            default -> TypeName.get(type);
        };
        List<AnnotationSpec> nullable = type.getAnnotationMirrors().stream()
                .filter(annotation -> annotation
                        .getAnnotationType()
                        .asElement()
                        .getSimpleName()
                        .contentEquals("Nullable"))
                .map(AnnotationSpec::get)
                .toList();
        return nullable.isEmpty() || type instanceof WildcardType ? name : name.annotated(nullable);
    }

    /** Returns the type that a {@code run} method returns for a key. */
    static TypeName returned(KeyModel key) {
        return key.isVoid() ? TypeName.VOID : of(key.returned());
    }

    /** Returns the type of the parameter that carries a bundle of the node class {@code node}. */
    static TypeName of(Bundle bundle, ClassName node) {
        return bundle.isRecord()
                ? node.nestedClass(bundle.record())
                : bundle.slots().values().stream()
                        .findFirst()
                        .map(slot -> boxed(slot.type()))
                        .orElse(Api.VOID);
    }

    private static TypeName declared(DeclaredType type) {
        ClassName raw = ClassName.get((TypeElement) type.asElement());
        List<TypeName> arguments =
                type.getTypeArguments().stream().map(TypeNames::of).toList();
        DeclaredType outer = Nesting.outerOf(type);
        if (outer != null && declared(outer) instanceof ParameterizedTypeName generic) {
            return generic.nestedClass(raw.simpleName(), arguments);
        }
        return arguments.isEmpty() ? raw : ParameterizedTypeName.get(raw, arguments.toArray(TypeName[]::new));
    }

    private static TypeName wildcard(WildcardType type) {
        if (type.getSuperBound() != null) {
            return WildcardTypeName.supertypeOf(of(type.getSuperBound()));
        }
        return WildcardTypeName.subtypeOf(
                type.getExtendsBound() == null ? ClassName.OBJECT : of(type.getExtendsBound()));
    }
}
