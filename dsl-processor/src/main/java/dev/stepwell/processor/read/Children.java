package dev.stepwell.processor.read;

import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.dsl.internal.FlowSummary;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.Rate;
import dev.stepwell.dsl.internal.WorstCase;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.Child;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.Summary;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Unresolved;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Tells a parent about its subflows: from their models if they are of this round, else from their generated classes. */
public final class Children {
    private final TypeSystem types;
    private final Set<TypeElement> ofRound;
    private final boolean lastRound;
    private final SubflowGraph graph = new SubflowGraph();
    private final Map<TypeElement, Child> read = new HashMap<>();
    private final Set<TypeElement> waiting = new HashSet<>();

    public Children(TypeSystem types, Set<TypeElement> ofRound, boolean lastRound) {
        this.types = types;
        this.ofRound = ofRound;
        this.lastRound = lastRound;
    }

    /** Returns the classes of this round in the order in which to read them. */
    public List<TypeElement> readingOrder() {
        return graph.childrenFirst(ofRound);
    }

    /** Makes a workflow known to its parents. They learn only the name of a broken one, and so repeat no mistake. */
    public void add(WorkflowModel workflow, boolean broken) {
        KeyModel output = workflow.output();
        read.put(
                workflow.type(),
                broken || output == null || output.faulty()
                        ? Child.inDoubt(workflow.type())
                        : new Child(
                                workflow.type(),
                                workflow.input() == null ? types.of(Void.class) : workflow.input(),
                                types.bare(types.boxed(output.returned())),
                                workflow.summary()));
    }

    /** Notes that a workflow waits for another round, so that its parents must too. */
    public void addWaiting(TypeElement workflow) {
        waiting.add(workflow);
    }

    /** Returns the child that a {@link Subflow} names, or null if there is no flow class to refer to. */
    @Nullable
    Child find(Reading parent, Use subflow) {
        Site site = subflow.site("value");
        TypeMirror named = types.require(subflow.type("value"), subflow.element());
        if (!(named instanceof DeclaredType declared
                && declared.asElement() instanceof TypeElement type
                && isWorkflow(type))) {
            parent.report(WorkflowProblems.notAWorkflow(site, named));
            return null;
        }
        if (waiting.contains(type)) {
            throw new Unresolved(type.toString(), null);
        }
        // A private child has a problem of its own.
        if (Nesting.isPrivate(type) || !parent.mention(type, site)) {
            return null;
        }
        if (read.containsKey(type)) {
            return read.get(type);
        }
        List<TypeElement> cycle = graph.cycle(parent.type, type);
        if (!cycle.isEmpty()) {
            parent.report(WorkflowProblems.recursion(site, cycle));
            return Child.inDoubt(type);
        }
        return compiled(parent, type, site);
    }

    private @Nullable Child compiled(Reading parent, TypeElement type, Site site) {
        GeneratedName name = GeneratedName.ofFlow(type);
        TypeElement flow = types.find(name.qualified()).orElse(null);
        Use summary = flow == null ? null : Uses.on(flow).find(FlowSummary.class);
        if (flow == null || summary == null) {
            if (!lastRound) {
                throw new Unresolved(name.qualified(), null);
            }
            parent.report(WorkflowProblems.flowNotGenerated(site, type, name.simpleName()));
            return null;
        }
        List<? extends TypeMirror> arguments =
                ((DeclaredType) types.require(flow.getSuperclass(), flow)).getTypeArguments();
        Child child = new Child(type, types.bare(arguments.get(0)), types.bare(arguments.get(1)), summaryOf(summary));
        read.put(type, child);
        return child;
    }

    private static Summary summaryOf(Use summary) {
        return new Summary(
                new WorstCase(
                        summary.number("maxCalls").longValue(),
                        summary.number("maxWaitNanos").longValue()),
                summary.number("loopDepth").intValue(),
                summary.number("subflowDepth").intValue(),
                summary.flag("undoes"),
                summary.allNested("limiters").stream()
                        .map(limiter -> new LimitPolicy(
                                Rate.parse(limiter.text("rate").value()),
                                limiter.number("burst").intValue(),
                                limiter.text("name").value()))
                        .toList());
    }

    private static boolean isWorkflow(TypeElement type) {
        Uses annotations = Uses.on(type);
        return !annotations.has(Nodes.class)
                && (annotations.has(Workflow.class) || !Methods.stepsOf(type).isEmpty());
    }
}
