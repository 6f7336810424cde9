package dev.stepwell.processor.model;

import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Workflow;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A class with steps. It is whole even if its source has mistakes, with something harmless in place of each.
 *
 * @param nodesOnly whether the class has {@link Nodes}, so that its steps stand alone
 * @param input the input record, or null for none
 * @param keys the keys that steps define
 * @param output the key that a run returns, or null if there are no steps
 * @param mentions the declarations that the generated file names
 * @param rawTypes whether a type in the generated file is raw
 */
public record WorkflowModel(
        TypeElement type,
        Uses annotations,
        boolean nodesOnly,
        @Nullable TypeMirror input,
        List<StepModel> steps,
        List<KeyModel> keys,
        @Nullable KeyModel output,
        long maxCalls,
        @Nullable Duration deadline,
        Summary summary,
        Set<Element> mentions,
        boolean rawTypes) {

    /** Returns the workflows that steps run, each once, in order of first use. */
    public List<TypeElement> children() {
        return steps.stream()
                .flatMap(step -> Stream.ofNullable(step.child()))
                .map(Child::type)
                .distinct()
                .toList();
    }

    /** Returns whether a mistake, here or in a subflow, leaves the type of a step in doubt. */
    public boolean isInDoubt() {
        return steps.stream().anyMatch(step -> step.key().faulty());
    }

    /** Returns whether the class asks for a generated class, and that class could name it. */
    public boolean hasGeneratedClass() {
        boolean asks = !steps.isEmpty() || nodesOnly || annotations.has(Workflow.class);
        return asks && !Nesting.isPrivate(type);
    }

    public GeneratedName generatedName() {
        return nodesOnly ? GeneratedName.ofNodes(type) : GeneratedName.ofFlow(type);
    }
}
