package dev.stepwell.processor.read;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.Injected;
import dev.stepwell.processor.model.Injected.Kind;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.Role;
import dev.stepwell.processor.model.Source;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the helpers that one step names, and checks each one's subject and return type. */
final class HelperBinder {
    private static final String EXCEPTION = "the exception";
    private static final String VALUE = "the step's value";

    private final Reading reading;
    private final TypeSystem types;
    private final Methods methods;
    private final ParameterBinder parameters;
    private final StepTypes step;
    private final Map<Role, Invocation> helpers = new EnumMap<>(Role.class);

    HelperBinder(Reading reading, Methods methods, ParameterBinder parameters, StepTypes step) {
        this.reading = reading;
        this.types = reading.types;
        this.methods = methods;
        this.parameters = parameters;
        this.step = step;
    }

    Map<Role, Invocation> helpers() {
        return Collections.unmodifiableMap(helpers);
    }

    void bindCondition(Use annotation) {
        ExecutableElement helper = find(annotation, annotation.stringIfSet("when") != null ? "when" : "unless");
        if (helper != null) {
            List<Source> sources = bindTest(Role.CONDITION, helper, List.of()).arguments();
            for (int i = 0; i < sources.size(); i++) {
                if (sources.get(i) instanceof Injected) {
                    reading.report(MethodProblems.conditionReadsCall(
                            helper.getParameters().get(i)));
                }
            }
        }
    }

    /** Takes over the condition of a pair's first step, so that the second one's node asks the same when run alone. */
    void shareCondition(StepModel first) {
        Optional.ofNullable(first.bindings().helpers().get(Role.CONDITION))
                .ifPresent(condition -> helpers.put(Role.CONDITION, condition));
    }

    void bindLoop(Use loop) {
        ExecutableElement helper = loop.is(Loop.class) ? find(loop, "until") : methods.helper(loop.text("value"));
        if (helper != null) {
            bindTest(Role.TEST, helper, valueSubject(helper));
        }
    }

    void bindRetry(Use retry) {
        bindRetryWhen(retry, Role.RETRY_WHEN);
        ExecutableElement rejects = find(retry, "whenResult");
        if (rejects != null) {
            bindTest(Role.REJECTS, rejects, valueSubject(rejects));
        }
        ExecutableElement after = find(retry, "retryAfter");
        if (after == null) {
            return;
        }
        boolean rejectsValues = retry.stringIfSet("whenResult") != null;
        if (takesValue(after, rejectsValues)) {
            if (!rejectsValues) {
                reading.report(PolicyProblems.hintWithoutRejection(retry.site("retryAfter")));
            }
            bindHint(Role.RETRY_AFTER_VALUE, after, valueSubject(after));
        } else {
            bindHint(Role.RETRY_AFTER, after, exceptionSubject(after));
        }
    }

    void bindFallback(Use fallback) {
        ExecutableElement helper = methods.helper(fallback.text("value"));
        if (helper == null) {
            return;
        }
        TypeMirror result = bind(Role.FALLBACK, helper, fallbackSubject(helper)).result();
        boolean fits = types.is(result, Void.class) ? !step.hasValue() : types.isAssignable(result, step.value());
        if (!fits && !step.valueInDoubt()) {
            TypeMirror expected = step.hasValue() ? step.value() : types.types().getNoType(TypeKind.VOID);
            reading.report(MethodProblems.wrongReturn(helper, "a fallback stands in for the step's value", expected));
        }
        reading.mention(result, Site.of(helper));
    }

    void bindUndo(Use undo) {
        ExecutableElement helper = methods.helper(undo.text("value"));
        if (helper == null) {
            return;
        }
        bind(Role.UNDO, helper, undoSubject(helper));
        Use retry = Uses.on(helper).find(Retry.class);
        if (retry != null) {
            bindRetryWhen(retry, Role.RETRY_UNDO_WHEN);
            ExecutableElement after = find(retry, "retryAfter");
            if (after != null) {
                bindHint(Role.RETRY_UNDO_AFTER, after, exceptionSubject(after));
            }
        }
    }

    private void bindRetryWhen(Use retry, Role role) {
        ExecutableElement when = find(retry, "when");
        if (when != null) {
            bindTest(role, when, exceptionSubject(when));
        }
    }

    private @Nullable ExecutableElement find(Use annotation, String attribute) {
        Located<String> name = annotation.textIfSet(attribute);
        return name == null ? null : methods.helper(name);
    }

    private Invocation bindTest(Role role, ExecutableElement helper, List<Source> subject) {
        requireReturn(helper, "a condition answers yes or no", types.types().getPrimitiveType(TypeKind.BOOLEAN));
        return bind(role, helper, subject);
    }

    private void bindHint(Role role, ExecutableElement helper, List<Source> subject) {
        requireReturn(
                helper,
                "retryAfter gives the least wait, if there is one",
                types.of(Optional.class, types.of(Duration.class)));
        reading.mention(helper.getReturnType(), Site.of(helper));
        bind(role, helper, subject);
    }

    private void requireReturn(ExecutableElement helper, String role, TypeMirror expected) {
        if (helper.getReturnType().getKind() == TypeKind.VOID
                || !types.isAssignable(helper.getReturnType(), expected)) {
            reading.report(MethodProblems.wrongReturn(helper, role, expected));
        }
    }

    /** Binds a helper whose first parameter receives {@code subject}, if that list has an entry. */
    private Invocation bind(Role role, ExecutableElement helper, List<Source> subject) {
        Stream<Source> others =
                helper.getParameters().stream().skip(subject.size()).map(parameters::bindHelper);
        Invocation invocation = methods.invocation(
                helper, Stream.concat(subject.stream(), others).toList());
        helpers.put(role, invocation);
        return invocation;
    }

    /** Tells which of its two possible subjects a {@code retryAfter} helper takes. */
    private boolean takesValue(ExecutableElement helper, boolean rejectsValues) {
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

    private List<Source> valueSubject(ExecutableElement helper) {
        VariableElement first = ParameterBinder.leading(types, helper);
        if (step.valueInDoubt()) {
            return first == null ? List.of() : List.of(new Injected(Kind.VALUE, first.asType(), first.asType()));
        }
        return step.hasValue() ? subject(helper, Kind.VALUE, VALUE, step.value()) : List.of();
    }

    private List<Source> undoSubject(ExecutableElement helper) {
        VariableElement first = ParameterBinder.leading(types, helper);
        if (first == null || step.valueInDoubt() || !types.is(first.asType(), Optional.class)) {
            return valueSubject(helper);
        }
        TypeMirror optional = types.of(Optional.class, step.value());
        boolean wraps = step.hasValue()
                ? !types.isAssignable(step.value(), first.asType())
                : types.isSame(optional, first.asType());
        return wraps ? subject(helper, Kind.OPTIONAL_VALUE, VALUE, optional) : valueSubject(helper);
    }

    /** Binds the subject of a retry's helper, which may be of a narrower type than {@code Exception}. */
    private List<Source> exceptionSubject(ExecutableElement helper) {
        VariableElement narrow = narrowSubject(helper);
        if (narrow == null) {
            return subject(helper, Kind.ERROR, EXCEPTION, types.of(Exception.class));
        }
        reading.mention(narrow.asType(), Site.of(narrow));
        return subject(helper, Kind.CAUSE, EXCEPTION, narrow.asType());
    }

    private List<Source> fallbackSubject(ExecutableElement helper) {
        VariableElement narrow = narrowSubject(helper);
        if (narrow == null || isInterface(narrow.asType())) {
            return subject(helper, Kind.ERROR, EXCEPTION, types.of(Exception.class));
        }
        reading.report(MethodProblems.narrowFallback(narrow));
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
            reading.report(MethodProblems.wrongSubject(first, role, type));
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
