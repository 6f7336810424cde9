package dev.stepwell.processor.read;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.Words;
import dev.stepwell.processor.model.Bindings;
import dev.stepwell.processor.model.Child;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.Role;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads one step, given the keys above it. */
final class StepReader {
    private final Reading reading;
    private final TypeSystem types;
    private final Methods methods;
    private final Scope scope;
    private final KeyReader keys;
    private final ExecutableElement method;
    private final Uses annotations;
    private final @Nullable Use loop;

    StepReader(Reading reading, Methods methods, Scope scope, ExecutableElement method) {
        this.reading = reading;
        this.types = reading.types;
        this.methods = methods;
        this.scope = scope;
        this.keys = new KeyReader(reading, scope, method);
        this.method = method;
        this.annotations = Uses.on(method);
        this.loop = annotations.loop();
    }

    /** Reads the step; {@code partner} is the step above if the two have opposite conditions. */
    StepModel read(String key, @Nullable StepModel partner, Children children) {
        ControlPolicy control = PolicyReader.control(annotations.get(Step.class), partner != null);
        methods.check(method);
        Use subflow = annotations.find(Subflow.class);
        Child child = subflow == null ? null : children.find(reading, subflow);
        TypeMirror known = subflow == null ? returnedValue() : outputOf(child);
        TypeMirror value = known == null ? types.of(Object.class) : known;

        boolean overItems = loop != null && loop.is(Loop.class);
        VariableElement itemParameter = overItems ? itemParameter() : null;
        if (reading.nodesOnly()) {
            defineParameters(itemParameter);
        }
        KeyRead items = overItems ? readItems(Objects.requireNonNull(loop), itemParameter) : null;
        StepTypes stepTypes =
                new StepTypes(value, !types.is(value, Void.class), known == null, items == null ? null : itemOf(items));

        Use retry = annotations.has(Retry.class) || subflow != null
                ? annotations.find(Retry.class)
                : reading.annotations.find(Retry.class);
        ParameterBinder parameters = new ParameterBinder(reading, keys, method, loop, stepTypes, key);
        KeyRead from = readFrom(stepTypes);
        Invocation call = methods.invocation(method, parameters.bindStep(itemParameter));
        Bindings bindings = new Bindings(
                call,
                bindHelpers(new HelperBinder(reading, methods, parameters, stepTypes), partner, retry),
                items,
                from);

        PolicyReader policies = new PolicyReader(reading, bindings);
        StepPolicy policy = policies.read(annotations, key, control, retry);
        TypeMirror item = overItems ? declaredItem(stepTypes.item(), itemParameter) : types.of(Void.class);
        KeyModel defined = StepKeys.of(types, method, policy, value, item);
        boolean inDoubt = known == null
                || annotations.loops().size() > 1
                || (overItems && stepTypes.item() == null)
                || hasBadTolerance(policy);
        return new StepModel(
                annotations,
                policy,
                inDoubt ? defined.asFaulty() : defined,
                value,
                item,
                bindings,
                child,
                policies.exceptions());
    }

    private boolean hasBadTolerance(StepPolicy policy) {
        return loop != null
                && loop.stringIfSet("tolerate") != null
                && policy.loop() != null
                && policy.loop().tolerate() == null;
    }

    /** Returns the value of a step that is no subflow, or null if a mistake leaves it in doubt. */
    private @Nullable TypeMirror returnedValue() {
        TypeMirror value = methods.resultOf(method);
        if (types.isFullRead(value)) {
            reading.report(MethodProblems.returnsFullRead(method, value));
            return null;
        }
        return reading.mention(value, Site.of(method)) ? value : null;
    }

    /** Checks that the method builds the child's input, and returns the child's output unless it is in doubt. */
    private @Nullable TypeMirror outputOf(@Nullable Child child) {
        if (child == null) {
            return null;
        }
        TypeMirror input = child.input();
        if (input != null && !types.isAssignable(methods.resultOf(method), input)) {
            boolean none = types.is(input, Void.class);
            String role = "subflow " + Words.name(child.type()) + (none ? " has no input" : " needs its input from it");
            reading.report(MethodProblems.wrongReturn(
                    method, role, none ? types.types().getNoType(TypeKind.VOID) : input));
        }
        return child.output() != null && reading.mention(child.output(), Site.of(method)) ? child.output() : null;
    }

    /** Makes keys of the parameters of a step that stands alone, so that its loop and paths find their types. */
    private void defineParameters(@Nullable VariableElement item) {
        for (VariableElement parameter : method.getParameters()) {
            Uses markers = Uses.on(parameter);
            Use alias = markers.find(Key.class);
            String name = alias == null
                    ? parameter.getSimpleName().toString()
                    : alias.text("value").value();
            boolean readsKey = alias != null || (markers.all().isEmpty() && !types.isAttempt(parameter.asType()));
            if (readsKey && !parameter.equals(item) && KeyReader.isName(name) && scope.find(name) == null) {
                scope.define(KeyModel.input(name, parameter.asType()));
            }
        }
    }

    /** Returns the first parameter, or else the one that was meant to be first: it has no marker and names no key. */
    private @Nullable VariableElement itemParameter() {
        VariableElement first = ParameterBinder.leading(types, method);
        return first != null
                ? first
                : method.getParameters().stream()
                        .filter(parameter -> !ParameterBinder.isMarked(types, parameter)
                                && !keys.isAvailable(parameter.getSimpleName().toString()))
                        .findFirst()
                        .orElse(null);
    }

    private KeyRead readItems(Use items, @Nullable VariableElement parameter) {
        Located<String> path = items.text("items");
        if (parameter == null) {
            reading.report(PolicyProblems.missingItem(method, path.value()));
        } else if (!parameter.equals(method.getParameters().get(0))) {
            reading.report(PolicyProblems.itemNotFirst(parameter));
        }
        TypeMirror item = parameter == null ? types.of(Object.class) : types.boxed(parameter.asType());
        return keys.forItems(path, types.of(Collection.class, types.types().getWildcardType(item, null)));
    }

    private @Nullable TypeMirror itemOf(KeyRead items) {
        if (items.key().faulty()) {
            return null;
        }
        TypeMirror item = types.itemOf(items.type());
        if (item == null) {
            reading.report(PolicyProblems.notIterable(items.site(), items.text(), items.type()));
        }
        return item;
    }

    /** Returns the type by which results list their items: the items' own, if it can be written down. */
    private TypeMirror declaredItem(@Nullable TypeMirror item, @Nullable VariableElement parameter) {
        TypeMirror declared = parameter == null ? types.of(Object.class) : types.boxed(parameter.asType());
        boolean differs = item != null && types.isDenotable(item) && !types.isSame(types.boxed(item), declared);
        return reading.nameable(differs && item != null ? types.bare(types.boxed(item)) : declared, Site.of(method));
    }

    private @Nullable KeyRead readFrom(StepTypes step) {
        Located<String> from = loop == null ? null : loop.textIfSet("from");
        if (from == null) {
            if (loop != null && loop.is(While.class) && step.hasValue() && !step.valueInDoubt()) {
                reading.report(PolicyProblems.fromMissing(loop.site(), method));
            }
            return null;
        }
        if (!step.hasValue()) {
            reading.report(PolicyProblems.fromOnVoid(from.site(), method));
            return null;
        }
        return keys.forFrom(from, step.value());
    }

    private Map<Role, Invocation> bindHelpers(HelperBinder binder, @Nullable StepModel partner, @Nullable Use retry) {
        if (partner == null) {
            binder.bindCondition(annotations.get(Step.class));
        } else {
            binder.shareCondition(partner);
        }
        Optional.ofNullable(loop).ifPresent(binder::bindLoop);
        Optional.ofNullable(retry).ifPresent(binder::bindRetry);
        Optional.ofNullable(annotations.find(Fallback.class)).ifPresent(binder::bindFallback);
        Optional.ofNullable(annotations.find(Undo.class)).ifPresent(binder::bindUndo);
        return binder.helpers();
    }
}
