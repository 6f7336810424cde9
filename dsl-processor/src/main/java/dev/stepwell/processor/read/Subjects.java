package dev.stepwell.processor.read;

import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.Injected;
import dev.stepwell.processor.model.Injected.Kind;
import dev.stepwell.processor.model.Source;
import dev.stepwell.processor.model.TypeSystem;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Binds what a helper takes first: the step's value or its exception. Each list holds that source, or is empty. */
final class Subjects {
    private static final String EXCEPTION = "the exception";
    private static final String VALUE = "the step's value";

    private final Reading reading;
    private final TypeSystem types;
    private final ParameterBinder parameters;
    private final StepTypes step;

    Subjects(Reading reading, ParameterBinder parameters, StepTypes step) {
        this.reading = reading;
        this.types = reading.types;
        this.parameters = parameters;
        this.step = step;
    }

    /** Tells which of its two possible subjects a {@code retryAfter} helper takes. */
    boolean takesValue(ExecutableElement helper, boolean rejectsValues) {
        VariableElement first = ParameterBinder.leading(types, helper);
        if (first != null && types.isAssignable(first.asType(), types.of(Throwable.class))) {
            return false;
        }
        if (first == null || !step.hasValue()) {
            return rejectsValues;
        }
        return types.isAssignable(step.value(), first.asType())
                ? rejectsValues || !types.is(first.asType(), Object.class)
                : rejectsValues && !isInterface(first.asType());
    }

    List<Source> value(ExecutableElement helper) {
        VariableElement first = ParameterBinder.leading(types, helper);
        if (step.valueInDoubt()) {
            return first == null ? List.of() : List.of(new Injected(Kind.VALUE, first.asType(), first.asType()));
        }
        return step.hasValue() ? subject(helper, Kind.VALUE, VALUE, step.value()) : List.of();
    }

    List<Source> ofUndo(ExecutableElement helper) {
        VariableElement first = ParameterBinder.leading(types, helper);
        if (first == null || step.valueInDoubt() || !types.is(first.asType(), Optional.class)) {
            return value(helper);
        }
        TypeMirror optional = types.of(Optional.class, step.value());
        boolean wraps = step.hasValue()
                ? !types.isAssignable(step.value(), first.asType())
                : types.isSame(optional, first.asType());
        return wraps ? subject(helper, Kind.OPTIONAL_VALUE, VALUE, optional) : value(helper);
    }

    /** Binds the subject of a retry's helper, which may be of a narrower type than {@code Exception}. */
    List<Source> exception(ExecutableElement helper) {
        VariableElement narrow = narrowSubject(helper);
        if (narrow == null) {
            return subject(helper, Kind.ERROR, EXCEPTION, types.of(Exception.class));
        }
        reading.mention(narrow.asType(), Site.of(narrow));
        return subject(helper, Kind.CAUSE, EXCEPTION, narrow.asType());
    }

    List<Source> ofFallback(ExecutableElement helper) {
        VariableElement narrow = narrowSubject(helper);
        if (narrow == null || isInterface(narrow.asType())) {
            return subject(helper, Kind.ERROR, EXCEPTION, types.of(Exception.class));
        }
        reading.report(MethodProblems.narrowFallback(helper, narrow));
        return List.of(new Injected(Kind.ERROR, narrow.asType(), narrow.asType()));
    }

    /** Returns the first parameter if some exceptions fit it, but not all. */
    private @Nullable VariableElement narrowSubject(ExecutableElement helper) {
        TypeMirror exception = types.of(Exception.class);
        VariableElement first = ParameterBinder.leading(types, helper);
        return first != null
                        && !types.isAssignable(exception, first.asType())
                        && (types.isAssignable(first.asType(), exception) || isInterface(first.asType()))
                ? first
                : null;
    }

    private List<Source> subject(ExecutableElement helper, Kind kind, String role, TypeMirror type) {
        VariableElement first = ParameterBinder.leading(types, helper);
        if (first == null) {
            reading.report(MethodProblems.missingSubject(helper, role, type));
            return List.of();
        }
        if (types.isAssignable(type, first.asType())) {
            parameters.refuseShadowing(first, role);
        } else {
            reading.report(MethodProblems.wrongSubject(helper, first, role, type));
        }
        return List.of(new Injected(kind, type, first.asType()));
    }

    /** Returns whether exceptions could implement the type and be matched against it at run time. */
    private static boolean isInterface(TypeMirror type) {
        return type instanceof DeclaredType declared
                && declared.asElement().getKind() == ElementKind.INTERFACE
                && declared.getTypeArguments().isEmpty();
    }
}
