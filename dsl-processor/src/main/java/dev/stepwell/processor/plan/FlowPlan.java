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
 * @param stages the nodes in the order in which they run: each alone, or with the others of its parallel group, or
 *     with its partner if they define a plain key
 * @param accessors the result's accessor for each key
 * @param plainKeys the keys that the result holds as plain values, and not as full reads
 * @param children the field that holds each subflow, in the constructor's order
 * @param streams the keys that hold a stream for a loop, which a run must close even if that loop never starts
 */
public record FlowPlan(
        WorkflowModel workflow,
        boolean stub,
        Header header,
        String result,
        List<List<NodePlan>> stages,
        Map<String, String> accessors,
        Set<String> plainKeys,
        Map<TypeElement, String> children,
        Map<String, KeyModel> streams) {

    /** Returns the node of each step, from top to bottom. */
    public List<NodePlan> nodes() {
        return stages.stream().flatMap(List::stream).toList();
    }

    public boolean isPlain(KeyModel key) {
        return plainKeys.contains(key.name());
    }

    /** Returns whether no step has a loop, so that making the result would be much of a run's work. */
    public boolean isOfCalls() {
        return !stub && workflow.keys().stream().allMatch(key -> key.shape() == KeyModel.Shape.CALL);
    }

    public String accessorOf(KeyModel key) {
        return Objects.requireNonNull(accessors.get(key.name()));
    }
}
