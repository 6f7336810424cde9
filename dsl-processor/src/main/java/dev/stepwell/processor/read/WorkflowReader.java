package dev.stepwell.processor.read;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.Summary;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads one class, its steps from top to bottom. */
public final class WorkflowReader {
    private final Reading reading;
    private final TypeSystem types;
    private final Children children;
    private final Methods methods;
    private final Map<String, ExecutableElement> definers = new HashMap<>();
    private final Scope scope;
    private final List<StepModel> steps = new ArrayList<>();

    private WorkflowReader(Reading reading, Children children) {
        this.reading = reading;
        this.types = reading.types;
        this.children = children;
        this.methods = new Methods(reading);
        this.scope = new Scope(reading, definers);
    }

    /**
     * Reads a class, adding its mistakes to {@code problems}.
     *
     * @param firstRound whether the class is new in this round
     * @throws dev.stepwell.processor.model.Unresolved if the steps use something that the compiler does not know yet
     */
    public static WorkflowModel read(
            TypeSystem types, TypeElement type, boolean firstRound, Children children, List<Problem> problems) {
        return new WorkflowReader(new Reading(types, type, firstRound, problems), children).read();
    }

    private WorkflowModel read() {
        Use workflow = reading.nodesOnly() ? null : reading.annotations.find(Workflow.class);
        reading.mention(reading.type.asType(), Site.of(reading.type));
        TypeMirror input = workflow == null ? null : readInput(workflow);
        methods.inherited().filter(Methods::isStep).findFirst().ifPresent(step -> {
            reading.report(MethodProblems.inherited(Site.of(reading.type), step));
            scope.markIncomplete();
        });
        List<ExecutableElement> stepMethods = Methods.declaredIn(reading.type).stream()
                .filter(Methods::isStep)
                .toList();
        stepMethods.forEach(method -> definers.putIfAbsent(keyOf(method).value(), method));
        stepMethods.forEach(this::readStep);
        if (steps.isEmpty() && !scope.isIncomplete() && (workflow != null || reading.nodesOnly())) {
            reading.report(WorkflowProblems.noSteps(Site.of(reading.type)));
        }
        Values values = new Values(reading);
        return new WorkflowModel(
                reading.type,
                reading.annotations,
                reading.nodesOnly(),
                input,
                List.copyOf(steps),
                scope.ofSteps(),
                readOutput(workflow),
                workflow == null ? Long.MAX_VALUE : values.atLeast(workflow, "maxCalls", 1, Long.MAX_VALUE),
                workflow == null ? null : values.positiveIfSet(workflow, "deadline"),
                Summary.of(steps),
                reading.mentions(),
                reading.rawTypes());
    }

    private @Nullable TypeMirror readInput(Use workflow) {
        TypeMirror input = types.require(workflow.type("input"), reading.type);
        if (input.getKind() == TypeKind.VOID || types.is(input, Void.class)) {
            return null;
        }
        if (input instanceof DeclaredType declared
                && declared.asElement() instanceof TypeElement record
                && record.getKind() == ElementKind.RECORD
                && record.getTypeParameters().isEmpty()) {
            for (RecordComponentElement component : record.getRecordComponents()) {
                reading.mention(Objects.requireNonNullElse(component.getAccessor(), component));
                scope.define(KeyModel.input(
                        component.getSimpleName().toString(), types.bare(TypeSystem.ofVariable(component))));
            }
        } else {
            reading.report(WorkflowProblems.badInput(workflow.site("input"), input));
            scope.markIncomplete();
        }
        return reading.nameable(types.boxed(input), workflow.site("input"));
    }

    private void readStep(ExecutableElement method) {
        Located<String> key = keyOf(method);
        String name = key.value();
        if (!KeyReader.isName(name)) {
            reading.report(KeyProblems.badName(key.site(), name));
            name = method.getSimpleName().toString();
        }
        Use annotation = Uses.on(method).get(Step.class);
        StepModel partner = reading.nodesOnly() ? null : partnerOf(annotation);
        KeyModel taken = scope.find(name);
        boolean sharesKey = partner != null && partner.key().name().equals(name);
        Scope visible = reading.nodesOnly() ? new Scope(reading, Map.of()) : scope;
        if (sharesKey) {
            scope.remove(name);
        }
        StepModel step = new StepReader(reading, methods, visible, method).read(name, partner, children);
        steps.add(step);
        if (reading.nodesOnly()) {
            return;
        }
        if (partner != null && sharesKey) {
            scope.define(sharedKey(partner, step));
        } else if (taken != null) {
            reportDuplicate(key.site(), taken, method);
            scope.define(step.key().asFaulty());
        } else {
            scope.define(step.key());
        }
        if (!name.equals(key.value())) {
            scope.markIncomplete();
        }
    }

    private void reportDuplicate(Site site, KeyModel taken, ExecutableElement method) {
        // Two methods of one name have been reported as such.
        if (taken.definer() == null || !taken.definer().getSimpleName().contentEquals(method.getSimpleName())) {
            reading.report(KeyProblems.duplicateKey(site, taken.name(), taken.definer()));
        }
    }

    /** Returns the step above if it has the opposite condition and is not the second of a pair itself. */
    private @Nullable StepModel partnerOf(Use step) {
        if (steps.isEmpty()) {
            return null;
        }
        StepModel above = steps.get(steps.size() - 1);
        ControlPolicy control = above.policy().control();
        boolean opposite = control.conditional()
                && Objects.equals(control.when(), step.stringIfSet("unless"))
                && Objects.equals(control.unless(), step.stringIfSet("when"));
        return opposite && !control.otherwise() ? above : null;
    }

    private KeyModel sharedKey(StepModel first, StepModel second) {
        KeyModel key = StepKeys.ofPair(types, first, second);
        KeyModel one = first.key();
        KeyModel other = second.key();
        boolean sameFull = types.isSame(one.full(), other.full());
        if (key.faulty() || (sameFull && one.shape() == other.shape())) {
            return key;
        }
        boolean showFull = types.isSame(types.boxed(one.present()), types.boxed(other.present()));
        reading.report(KeyProblems.pairDiffers(
                Site.of(second.method()),
                key.name(),
                showFull ? one.full() : one.present(),
                showFull ? other.full() : other.present()));
        return key.asFaulty();
    }

    private @Nullable KeyModel readOutput(@Nullable Use workflow) {
        if (steps.isEmpty() || reading.nodesOnly()) {
            return null;
        }
        StepModel last = steps.stream()
                .reduce((above, below) -> below.policy().control().always() ? above : below)
                .orElseThrow();
        KeyModel implied = Objects.requireNonNull(scope.find(last.key().name()));
        Located<String> named = workflow == null ? null : workflow.textIfSet("output");
        if (named == null) {
            return implied;
        }
        KeyModel key = scope.find(named.value());
        if (key != null && key.definer() != null) {
            return key;
        }
        if (!scope.isIncomplete()) {
            reading.report(KeyProblems.unknownOutput(
                    named.site(),
                    named.value(),
                    scope.ofSteps().stream().map(KeyModel::name).toList()));
        }
        return implied.asFaulty();
    }

    private static Located<String> keyOf(ExecutableElement step) {
        Located<String> named = Uses.on(step).get(Step.class).textIfSet("value");
        return named != null ? named : new Located<>(step.getSimpleName().toString(), Site.of(step));
    }
}
