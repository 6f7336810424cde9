package dev.stepwell.processor.read;

import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.While;
import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.Words;
import dev.stepwell.processor.model.Injected;
import dev.stepwell.processor.model.Injected.Kind;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.Source;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the source of each parameter of one step and of its helpers, a helper's subject aside. */
final class ParameterBinder {
    private final Reading reading;
    private final TypeSystem types;
    private final KeyReader keys;
    private final ExecutableElement step;
    private final @Nullable Use loop;
    private final StepTypes stepTypes;
    private final String ownKey;
    private final Map<String, Source> ofStep = new HashMap<>();

    ParameterBinder(
            Reading reading,
            KeyReader keys,
            ExecutableElement step,
            @Nullable Use loop,
            StepTypes stepTypes,
            String ownKey) {
        this.reading = reading;
        this.types = reading.types;
        this.keys = keys;
        this.step = step;
        this.loop = loop;
        this.stepTypes = stepTypes;
        this.ownKey = ownKey;
    }

    /** Returns the first parameter, unless a marker or its type says that it receives something else. */
    static @Nullable VariableElement leading(TypeSystem types, ExecutableElement method) {
        return method.getParameters().stream()
                .limit(1)
                .filter(first -> !isMarked(types, first))
                .findFirst()
                .orElse(null);
    }

    /** Binds the step's own parameters, of which {@code item} receives the item. */
    List<Source> bindStep(@Nullable VariableElement item) {
        List<Source> sources = new ArrayList<>();
        for (VariableElement parameter : step.getParameters()) {
            Source source = parameter.equals(item) ? item(parameter) : bind(parameter);
            ofStep.put(parameter.getSimpleName().toString(), source);
            sources.add(source);
        }
        if (item != null && stepTypes.item() != null && fits(stepTypes.item(), item)) {
            refuseShadowing(item, "the item");
        }
        return List.copyOf(sources);
    }

    /** Binds a helper's parameter: by its own marker, else like the step's parameter of its name, else as a key. */
    Source bindHelper(VariableElement parameter) {
        Source shared = isMarked(types, parameter)
                ? null
                : ofStep.get(parameter.getSimpleName().toString());
        if (shared instanceof KeyRead read) {
            return read.key().faulty()
                    ? read
                    : keys.forParameter(new Located<>(read.text(), Site.of(parameter)), parameter);
        }
        if (shared instanceof Injected injected) {
            // A mistake that the helper repeats has been reported for the step.
            return types.isSame(injected.wanted(), parameter.asType()) ? injected : rebind(injected, parameter);
        }
        return bind(parameter);
    }

    /** Reports an item or subject that a reader would take for the key of the same name. */
    void refuseShadowing(VariableElement parameter, String role) {
        String name = parameter.getSimpleName().toString();
        boolean harmless = name.equals(ownKey) || (loop != null && name.equals(loop.stringIfSet("from")));
        if (keys.isAvailable(name) && !harmless) {
            reading.report(KeyProblems.shadowedKey(Site.of(parameter), role));
        }
    }

    /** Returns whether a parameter of this name could read a key. */
    boolean isKey(String name) {
        return keys.isAvailable(name);
    }

    static boolean isMarked(TypeSystem types, VariableElement parameter) {
        return !Uses.on(parameter).all().isEmpty() || types.isAttempt(parameter.asType());
    }

    private Source bind(VariableElement parameter) {
        List<Use> markers = Uses.on(parameter).all();
        if (markers.isEmpty()) {
            return types.isAttempt(parameter.asType())
                    ? new Injected(Kind.ATTEMPT, parameter.asType(), parameter.asType())
                    : keys.forParameter(
                            new Located<>(parameter.getSimpleName().toString(), Site.of(parameter)), parameter);
        }
        Use marker = markers.get(0);
        if (markers.size() > 1) {
            return refuse(
                    parameter,
                    MethodProblems.twoMarkers(
                            markers.get(1).site(), marker.name(), markers.get(1).name()));
        }
        if (marker.is(Key.class)) {
            return keys.forParameter(marker.text("value"), parameter);
        }
        if (loop == null) {
            return refuse(parameter, MethodProblems.outsideLoop(marker.site(), marker.name(), step));
        }
        return marker.is(Index.class)
                ? inject(Kind.INDEX, "the index", types.types().getPrimitiveType(TypeKind.INT), parameter)
                : previous(parameter);
    }

    private Source rebind(Injected injected, VariableElement parameter) {
        return switch (injected.kind()) {
            case ITEM -> item(parameter);
            case PREVIOUS, OPTIONAL_PREVIOUS -> previous(parameter);
            default ->
                inject(injected.kind(), "the step's parameter " + Words.name(parameter), injected.type(), parameter);
        };
    }

    private Source item(VariableElement parameter) {
        return inject(
                Kind.ITEM, "an item", stepTypes.item() == null ? parameter.asType() : stepTypes.item(), parameter);
    }

    private Source previous(VariableElement parameter) {
        TypeMirror wanted = parameter.asType();
        if (stepTypes.valueInDoubt()) {
            return new Injected(Kind.PREVIOUS, wanted, wanted);
        }
        if (!stepTypes.hasValue()) {
            return refuse(parameter, MethodProblems.previousOfVoid(Site.of(parameter), step));
        }
        TypeMirror optional = types.of(Optional.class, stepTypes.value());
        boolean starts = loop != null && (loop.stringIfSet("from") != null || loop.is(While.class));
        boolean plain = fits(stepTypes.value(), parameter);
        if (starts && (plain || !types.is(wanted, Optional.class))) {
            return inject(Kind.PREVIOUS, "the previous value", stepTypes.value(), parameter);
        }
        if (plain && !(types.is(wanted, Optional.class) && fits(optional, parameter))) {
            reading.report(MethodProblems.previousWithoutFrom(Site.of(parameter), optional));
            return new Injected(Kind.PREVIOUS, wanted, wanted);
        }
        return inject(Kind.OPTIONAL_PREVIOUS, "the previous value", optional, parameter);
    }

    private Source inject(Kind kind, String what, TypeMirror type, VariableElement parameter) {
        if (!fits(type, parameter)) {
            reading.report(KeyProblems.mismatch(Site.of(parameter), what, type, parameter.asType()));
        }
        return new Injected(kind, type, parameter.asType());
    }

    /** A parameter whose type is a type variable has been reported with its method or class. */
    private boolean fits(TypeMirror type, VariableElement parameter) {
        return types.isAssignable(type, parameter.asType()) || !types.isDenotable(parameter.asType());
    }

    private Source refuse(VariableElement parameter, Problem problem) {
        reading.report(problem);
        return new Injected(Kind.VALUE, parameter.asType(), parameter.asType());
    }
}
