package dev.stepwell.processor.read;

import dev.stepwell.dsl.Workflow;
import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.Summary;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads one class: its input, its steps and then its output. */
public final class WorkflowReader {
    private final Reading reading;
    private final TypeSystem types;
    private final Children children;

    private final Scope scope = new Scope();

    private WorkflowReader(Reading reading, Children children) {
        this.reading = reading;
        this.types = reading.types;
        this.children = children;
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
        List<StepModel> steps = new StepSequence(reading, children, scope).read();
        if (steps.isEmpty() && !scope.isIncomplete() && (workflow != null || reading.nodesOnly())) {
            reading.report(WorkflowProblems.noSteps(Site.of(reading.type)));
        }
        Values values = new Values(reading);
        return new WorkflowModel(
                reading.type,
                reading.annotations,
                reading.nodesOnly(),
                input,
                steps,
                scope.ofSteps(),
                readOutput(workflow, steps),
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

    private @Nullable KeyModel readOutput(@Nullable Use workflow, List<StepModel> steps) {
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
}
