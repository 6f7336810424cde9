package dev.stepwell.processor.read;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.Injected;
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
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the helpers that one step names, binds their parameters and checks what they return. */
final class HelperBinder {

    private final Reading reading;
    private final TypeSystem types;
    private final Methods methods;
    private final ParameterBinder parameters;
    private final Subjects subjects;
    private final StepTypes step;
    private final Map<Role, Invocation> helpers = new EnumMap<>(Role.class);

    HelperBinder(Reading reading, Methods methods, ParameterBinder parameters, StepTypes step) {
        this.reading = reading;
        this.types = reading.types;
        this.methods = methods;
        this.parameters = parameters;
        this.subjects = new Subjects(reading, parameters, step);
        this.step = step;
    }

    /** Binds every helper of the step; {@code retry} is its own annotation or the class's. */
    Map<Role, Invocation> bindAll(Uses annotations, @Nullable StepModel partner, @Nullable Use retry) {
        if (partner == null) {
            bindCondition(annotations.get(Step.class));
        } else {
            // The second node of a pair asks the same condition when it runs alone.
            Optional.ofNullable(partner.bindings().helpers().get(Role.CONDITION))
                    .ifPresent(condition -> helpers.put(Role.CONDITION, condition));
        }
        Optional.ofNullable(annotations.loop()).ifPresent(this::bindLoop);
        Optional.ofNullable(retry).ifPresent(this::bindRetry);
        Optional.ofNullable(annotations.find(Fallback.class)).ifPresent(this::bindFallback);
        Optional.ofNullable(annotations.find(Undo.class)).ifPresent(this::bindUndo);
        return Collections.unmodifiableMap(helpers);
    }

    private void bindCondition(Use annotation) {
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

    private void bindLoop(Use loop) {
        ExecutableElement helper = loop.is(Loop.class) ? find(loop, "until") : find(loop.text("value"));
        if (helper != null) {
            bindTest(Role.TEST, helper, subjects.value(helper));
        }
    }

    private void bindRetry(Use retry) {
        bindRetryWhen(retry, Role.RETRY_WHEN);
        ExecutableElement rejects = find(retry, "whenResult");
        if (rejects != null) {
            bindTest(Role.REJECTS, rejects, subjects.value(rejects));
        }
        ExecutableElement after = find(retry, "retryAfter");
        if (after == null) {
            return;
        }
        boolean rejectsValues = retry.stringIfSet("whenResult") != null;
        if (subjects.takesValue(after, rejectsValues)) {
            if (!rejectsValues) {
                reading.report(PolicyProblems.hintWithoutRejection(retry.site("retryAfter")));
            }
            bindHint(Role.RETRY_AFTER_VALUE, after, subjects.value(after));
        } else {
            bindHint(Role.RETRY_AFTER, after, subjects.exception(after));
        }
    }

    private void bindFallback(Use fallback) {
        ExecutableElement helper = find(fallback.text("value"));
        if (helper == null) {
            return;
        }
        TypeMirror result =
                bind(Role.FALLBACK, helper, subjects.ofFallback(helper)).result();
        boolean fits = types.is(result, Void.class) ? !step.hasValue() : types.isAssignable(result, step.value());
        if (!fits && !step.valueInDoubt()) {
            TypeMirror expected = step.hasValue() ? step.value() : types.types().getNoType(TypeKind.VOID);
            reading.report(MethodProblems.wrongReturn(helper, "a fallback stands in for the step's value", expected));
        }
        reading.mention(result, Site.of(helper));
    }

    private void bindUndo(Use undo) {
        ExecutableElement helper = find(undo.text("value"));
        if (helper == null) {
            return;
        }
        bind(Role.UNDO, helper, subjects.ofUndo(helper));
        Use retry = Uses.on(helper).find(Retry.class);
        if (retry != null) {
            bindRetryWhen(retry, Role.RETRY_UNDO_WHEN);
            ExecutableElement after = find(retry, "retryAfter");
            if (after != null) {
                bindHint(Role.RETRY_UNDO_AFTER, after, subjects.exception(after));
            }
        }
    }

    private void bindRetryWhen(Use retry, Role role) {
        ExecutableElement when = find(retry, "when");
        if (when != null) {
            bindTest(role, when, subjects.exception(when));
        }
    }

    private @Nullable ExecutableElement find(Use annotation, String attribute) {
        Located<String> name = annotation.textIfSet(attribute);
        return name == null ? null : find(name);
    }

    private @Nullable ExecutableElement find(Located<String> name) {
        return methods.helper(name, parameters.isKey(name.value()));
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
}
