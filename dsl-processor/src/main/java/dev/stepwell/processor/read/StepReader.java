package dev.stepwell.processor.read;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.Words;
import dev.stepwell.processor.model.Bindings;
import dev.stepwell.processor.model.Child;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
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
        methods.check(method);
        Use subflow = annotations.find(Subflow.class);
        Child child = subflow == null ? null : children.find(reading, subflow);
        TypeMirror known = subflow == null ? returnedValue() : outputOf(child);
        TypeMirror value = known == null ? types.of(Object.class) : known;

        LoopReader inputs = new LoopReader(reading, keys, method, loop);
        if (reading.nodesOnly()) {
            defineParameters(inputs.itemParameter());
        }
        KeyRead items = inputs.readItems();
        StepTypes stepTypes = new StepTypes(
                value, !types.is(value, Void.class), known == null, items == null ? null : inputs.itemOf(items));
        KeyRead from = inputs.readFrom(stepTypes);

        ParameterBinder parameters = new ParameterBinder(reading, keys, method, loop, stepTypes, key);
        Invocation call = methods.invocation(method, parameters.bindStep(inputs.itemParameter()));
        HelperBinder helpers = new HelperBinder(reading, methods, parameters, stepTypes);
        Bindings bindings = new Bindings(call, helpers.bindAll(annotations, partner, retry()), items, from);

        PolicyReader policies = new PolicyReader(reading, bindings);
        StepPolicy policy = policies.read(annotations, key, partner != null, retry());
        TypeMirror item = items == null ? types.of(Void.class) : inputs.listedItem(stepTypes.item());
        KeyModel defined = StepKeys.of(types, method, policy, value, item);
        boolean inDoubt = known == null || (items != null && stepTypes.item() == null) || hasDoubtfulLoop(policy);
        return new StepModel(
                annotations,
                policy,
                inDoubt ? defined.asFaulty() : defined,
                value,
                item,
                bindings,
                partner,
                child,
                policies.exceptions());
    }

    /** Returns the step's own retry, or else the class's, which does not apply to subflows. */
    private @Nullable Use retry() {
        boolean own = annotations.has(Retry.class) || annotations.has(Subflow.class);
        return (own ? annotations : reading.annotations).find(Retry.class);
    }

    /** A second loop or a bad {@code tolerate} leaves it open how the key can be read. */
    private boolean hasDoubtfulLoop(StepPolicy policy) {
        return loop != null
                && policy.loop() != null
                && (annotations.loops().size() > 1
                        || (loop.stringIfSet("tolerate") != null
                                && policy.loop().tolerate() == null));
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
            Use alias = Uses.on(parameter).find(Key.class);
            String name = alias == null
                    ? parameter.getSimpleName().toString()
                    : alias.text("value").value();
            boolean readsKey = alias != null || !ParameterBinder.isMarked(types, parameter);
            if (readsKey && !parameter.equals(item) && KeyReader.isName(name) && scope.find(name) == null) {
                scope.define(KeyModel.input(name, parameter.asType()));
            }
        }
    }
}
