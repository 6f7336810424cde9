package dev.stepwell.processor.plan;

import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Plans the file of each workflow. One serves one round. */
public final class Planner {
    /** Names that a flow's own members and variables have, and packages that a field would hide. */
    private static final Set<String> IN_FLOW =
            Set.of("steps", "options", "wiring", "run", "runId", "input", "result", "branch", "java", "dev");

    private static final Set<String> IN_RESULT = Stream.concat(
                    Names.OF_OBJECT.stream(), Stream.of("succeeded", "failure", "runId", "dev", "NotRun"))
            .collect(Collectors.toUnmodifiableSet());

    private final TypeSystem types;
    private final HeaderPlanner headers;

    public Planner(TypeSystem types) {
        this.types = types;
        this.headers = new HeaderPlanner(types);
    }

    public FlowPlan plan(WorkflowModel workflow, boolean stub) {
        Set<String> unqualifiable = unqualifiable(workflow);
        Names classes = new Names(unqualifiable);
        String result = classes.take("Result");
        Iterator<String> classNames = classes.takeAll(
                        workflow.steps().stream().map(GeneratedName::ofNode).toList())
                .iterator();

        Names fields = new Names(IN_FLOW);
        Map<TypeElement, String> children = new LinkedHashMap<>();
        workflow.children()
                .forEach(child -> children.put(
                        child,
                        fields.take(Names.variable(GeneratedName.ofFlow(child).simpleName()))));

        NodePlanner planner = new NodePlanner(unqualifiable);
        List<NodePlan> nodes = new ArrayList<>();
        for (StepModel step : workflow.steps()) {
            String child = step.child() == null
                    ? ""
                    : children.getOrDefault(step.child().type(), "");
            nodes.add(planner.plan(
                    step,
                    classNames.next(),
                    fields.take(Names.variable(step.policy().name())),
                    child));
        }
        Map<String, String> accessors = accessors(workflow);
        Set<String> plainKeys = stub ? Set.of() : plainKeys(workflow, accessors);
        return new FlowPlan(
                workflow,
                stub,
                headers.plan(workflow, stub),
                result,
                stages(nodes, plainKeys),
                accessors,
                plainKeys,
                Collections.unmodifiableMap(children),
                streams(workflow));
    }

    /** Returns the classes of the default package that the file names: a nested class of that name would hide one. */
    private static Set<String> unqualifiable(WorkflowModel workflow) {
        return workflow.mentions().stream()
                .filter(element -> element.getEnclosingElement() instanceof PackageElement outer && outer.isUnnamed())
                .map(element -> element.getSimpleName().toString())
                .collect(Collectors.toSet());
    }

    private static List<List<NodePlan>> stages(List<NodePlan> nodes, Set<String> plainKeys) {
        List<List<NodePlan>> stages = new ArrayList<>();
        String groupAbove = null;
        for (NodePlan node : nodes) {
            String group = node.step().policy().control().parallel();
            boolean endsPair = node.step().partner() != null
                    && plainKeys.contains(node.step().key().name());
            if (!endsPair && (group == null || !group.equals(groupAbove))) {
                stages.add(new ArrayList<>());
            }
            stages.get(stages.size() - 1).add(node);
            groupAbove = group;
        }
        return stages.stream().map(List::copyOf).toList();
    }

    private static Map<String, String> accessors(WorkflowModel workflow) {
        List<String> keys = workflow.keys().stream().map(KeyModel::name).toList();
        Iterator<String> names = new Names(IN_RESULT).takeAll(keys).iterator();
        Map<String, String> accessors = new HashMap<>();
        keys.forEach(key -> accessors.put(key, names.next()));
        return Map.copyOf(accessors);
    }

    /** Returns the keys of single calls, made in turn, that have a value whenever the run goes on, and are read as that. */
    private static Set<String> plainKeys(WorkflowModel workflow, Map<String, String> accessors) {
        Set<String> keys = workflow.keys().stream()
                .filter(key -> key.shape() == KeyModel.Shape.CALL && key.absentBy() == null && !key.isVoid())
                .map(KeyModel::name)
                // Hosts know a key by its field, and the engine by its name.
                .filter(key -> key.equals(accessors.get(key)))
                .collect(Collectors.toCollection(HashSet::new));
        for (StepModel step : workflow.steps()) {
            ControlPolicy control = step.policy().control();
            if (control.always() || control.parallel() != null) {
                keys.remove(step.key().name());
            }
            step.bindings().reads().stream()
                    .filter(KeyRead::full)
                    .forEach(read -> keys.remove(read.key().name()));
        }
        return Set.copyOf(keys);
    }

    private Map<String, KeyModel> streams(WorkflowModel workflow) {
        Map<String, KeyModel> streams = new LinkedHashMap<>();
        workflow.steps().stream()
                .flatMap(step -> Stream.ofNullable(step.bindings().items()))
                .filter(items -> items.path().isEmpty() && types.asSuper(items.type(), Stream.class) != null)
                .map(KeyRead::key)
                .filter(key -> key.shape() == KeyModel.Shape.INPUT || key.shape() == KeyModel.Shape.CALL)
                .forEach(key -> streams.put(key.name(), key));
        return Collections.unmodifiableMap(streams);
    }
}
