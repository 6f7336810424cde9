package dev.stepwell.processor.plan;

import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/**
 * One generated file.
 *
 * @param stub whether the workflow is broken, so that the file has only the signatures that its users need to compile
 * @param result the simple name of the result class
 * @param accessors the result's accessor for each key
 * @param children the field that holds each subflow, in the constructor's order
 * @param streams the keys that hold a stream for a loop, which a run must close even if that loop never starts
 * @param suppressions the warnings that the user's own declarations would cause in this file
 * @param neighbours the simple names of the classes in the same package, which hide those of {@code java.lang}
 */
public record FlowPlan(
        WorkflowModel workflow,
        boolean stub,
        String result,
        List<NodePlan> nodes,
        Map<String, String> accessors,
        Map<TypeElement, String> children,
        Map<String, KeyModel> streams,
        Set<String> suppressions,
        Set<String> neighbours) {

    public String accessorOf(KeyModel key) {
        return Objects.requireNonNull(accessors.get(key.name()));
    }
}
