package dev.stepwell.processor.read;

import dev.stepwell.dsl.Step;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.Source;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Uses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The methods that a class declares, and whether generated code can call them. */
final class Methods {
    private final Reading reading;
    private final TypeSystem types;
    private final Map<String, List<ExecutableElement>> byName = new LinkedHashMap<>();
    private final List<ExecutableElement> ofSupertypes;
    private final Set<String> checked = new HashSet<>();

    Methods(Reading reading) {
        this.reading = reading;
        this.types = reading.types;
        this.ofSupertypes = supertypes(reading.type)
                .flatMap(parent -> declaredIn(parent).stream())
                .toList();
        for (ExecutableElement method : declaredIn(reading.type)) {
            byName.computeIfAbsent(method.getSimpleName().toString(), name -> new ArrayList<>())
                    .add(method);
        }
    }

    static List<ExecutableElement> declaredIn(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements());
    }

    static List<ExecutableElement> stepsOf(TypeElement type) {
        return declaredIn(type).stream().filter(Methods::isStep).toList();
    }

    static boolean isStep(ExecutableElement method) {
        return Uses.on(method).has(Step.class);
    }

    /** Returns the helper of that name, or null after reporting why there is none to bind. */
    @Nullable
    ExecutableElement helper(Located<String> name, boolean isKey) {
        List<ExecutableElement> found = byName.get(name.value());
        if (found == null) {
            reading.awaitLombok(reading.type, name.value());
            reading.report(inherited()
                    .filter(method -> method.getSimpleName().contentEquals(name.value()))
                    .findFirst()
                    .map(method -> MethodProblems.inherited(name.site(), method))
                    .orElseGet(() -> MethodProblems.unknownHelper(
                            name.site(), name.value(), reading.type, helperNames(), isKey)));
            return null;
        }
        ExecutableElement helper = found.get(0);
        if (found.size() == 1 && isStep(helper)) {
            reading.report(MethodProblems.helperIsStep(name.site(), helper));
            return null;
        }
        check(helper);
        return found.size() == 1 && helper.getTypeParameters().isEmpty() ? helper : null;
    }

    /** Reports what keeps generated code from calling a step or helper. */
    void check(ExecutableElement method) {
        String name = method.getSimpleName().toString();
        types.require(method.getReturnType(), method);
        method.getParameters().forEach(parameter -> types.require(TypeSystem.ofVariable(parameter), method));
        method.getThrownTypes().forEach(thrown -> types.require(thrown, method));
        if (!checked.add(name)) {
            return;
        }
        reading.mention(method);
        List<ExecutableElement> namesakes = byName.getOrDefault(name, List.of());
        if (namesakes.size() > 1) {
            reading.report(MethodProblems.overloaded(namesakes.get(1)));
        } else if (method.getModifiers().contains(Modifier.PRIVATE)) {
            reading.report(MethodProblems.privateMethod(method));
        } else if (!method.getTypeParameters().isEmpty()) {
            reading.report(MethodProblems.genericMethod(method));
        } else if (types.asSuper(method.getReturnType(), Future.class) != null && stageOf(method) == null) {
            reading.report(MethodProblems.returnsFuture(method));
        } else {
            uncatchable(types, method)
                    .ifPresent(thrown -> reading.report(MethodProblems.throwsThrowable(method, thrown)));
        }
    }

    /** Returns a type that the method throws and that is neither an exception nor an error. */
    static Optional<? extends TypeMirror> uncatchable(TypeSystem types, ExecutableElement method) {
        return method.getThrownTypes().stream()
                .filter(thrown -> !types.isAssignable(thrown, types.of(Exception.class))
                        && !types.isAssignable(thrown, types.of(Error.class)))
                .findFirst();
    }

    /** Returns the methods of supertypes whose names the class does not declare itself, in order of name. */
    Stream<ExecutableElement> inherited() {
        return ofSupertypes.stream()
                .filter(method -> !byName.containsKey(method.getSimpleName().toString()))
                .sorted(Comparator.comparing(method -> method.getSimpleName().toString()));
    }

    /** Returns a call of the method, with what it gives once any stage has completed. */
    Invocation invocation(ExecutableElement method, List<Source> arguments) {
        boolean overloaded = ofSupertypes.stream().anyMatch(other -> overloads(method, other));
        if (overloaded) {
            method.getParameters().forEach(parameter -> reading.mention(parameter.asType(), Site.of(parameter)));
        }
        return new Invocation(method, arguments, stageOf(method) != null, resultOf(method), overloaded);
    }

    TypeMirror resultOf(ExecutableElement method) {
        DeclaredType stage = stageOf(method);
        if (stage != null) {
            TypeMirror content = types.contentOf(stage);
            return types.isDenotable(content) ? content : types.types().erasure(content);
        }
        return method.getReturnType().getKind() == TypeKind.VOID ? types.of(Void.class) : method.getReturnType();
    }

    private boolean overloads(ExecutableElement method, ExecutableElement inherited) {
        return inherited.getSimpleName().contentEquals(method.getSimpleName())
                && inherited.getParameters().size() == method.getParameters().size()
                && !types.elements().overrides(method, inherited, reading.type);
    }

    private @Nullable DeclaredType stageOf(ExecutableElement method) {
        return types.asSuper(method.getReturnType(), CompletionStage.class);
    }

    private List<String> helperNames() {
        return byName.entrySet().stream()
                .filter(entry -> !isStep(entry.getValue().get(0)))
                .map(Map.Entry::getKey)
                .toList();
    }

    private Stream<TypeElement> supertypes(TypeElement type) {
        return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .filter(parent -> parent.getKind() == TypeKind.DECLARED)
                .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)));
    }
}
