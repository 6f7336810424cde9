package dev.stepwell.processor.check;

import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.processor.diagnostic.Conflict;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Words;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Steps live in a class, record or interface that is neither generic nor private. */
final class ClassCanHoldSteps implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        TypeElement type = workflow.type();
        if (workflow.steps().isEmpty()) {
            return List.of();
        }
        if (type.getKind() == ElementKind.ENUM || type.getKind() == ElementKind.ANNOTATION_TYPE) {
            return refuse(
                    type,
                    type.getKind() == ElementKind.ENUM ? "is an enum" : "is an annotation",
                    "move the steps to a class, record or interface");
        }
        if (workflow.nodesOnly() && workflow.annotations().has(Workflow.class)) {
            return List.of(Conflict.NODES_OF_WORKFLOW.at(
                    workflow.annotations().get(Nodes.class).site(), "@Nodes", "@Workflow"));
        }
        boolean inner = true;
        for (TypeElement outer : Nesting.outward(type)) {
            String subject = outer.equals(type) ? "is " : "is inside " + Words.name(outer) + ", which is ";
            if (outer.getModifiers().contains(Modifier.PRIVATE)) {
                return refuse(type, subject + "private", "remove 'private', so that the generated class can see it");
            }
            if (inner && !outer.getTypeParameters().isEmpty()) {
                return refuse(
                        type,
                        subject + "generic",
                        outer.equals(type) ? "use fixed types in place of its type parameters" : "make it static");
            }
            inner &= outer.getKind() == ElementKind.CLASS
                    && !outer.getModifiers().contains(Modifier.STATIC);
        }
        return List.of();
    }

    private static List<Problem> refuse(TypeElement type, String what, String fix) {
        return List.of(WorkflowProblems.badWorkflow(type, what, fix));
    }
}
