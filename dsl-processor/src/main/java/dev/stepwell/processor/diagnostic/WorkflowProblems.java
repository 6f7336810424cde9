package dev.stepwell.processor.diagnostic;

import static dev.stepwell.processor.diagnostic.Words.name;
import static dev.stepwell.processor.diagnostic.Words.type;

import dev.stepwell.dsl.internal.PolicyText;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** The catalogue of mistakes that concern a workflow as a whole, its subflows or its generated file. */
public final class WorkflowProblems {
    private WorkflowProblems() {}

    public static Problem missingRuntime(Element type) {
        return Tag.MISSING_RUNTIME.at(
                Site.of(type),
                "the class generated for " + name(type) + " needs the Stepwell runtime, which this build cannot see",
                "add the dependency dev.stepwell:stepwell-runtime; in a named module, also 'requires dev.stepwell.runtime;'");
    }

    /** {@code what} completes "it ...", such as {@code is private}. */
    public static Problem badWorkflow(Element type, String what, String fix) {
        return Tag.BAD_WORKFLOW.at(Site.of(type), name(type) + " cannot hold steps, because it " + what, fix);
    }

    public static Problem noSteps(Site site) {
        return Tag.NO_STEPS.at(
                site, name(site.element()) + " has no steps", "put @Step on at least one of its methods");
    }

    public static Problem badInput(Site site, TypeMirror input) {
        return Tag.BAD_INPUT.at(
                site,
                "the input must be a record without type parameters, and " + type(input) + " is not",
                "each component of the record becomes a key",
                "declare a record that holds the values, and name that");
    }

    public static Problem hiddenType(Site site, Element type) {
        return Tag.HIDDEN_TYPE.at(
                site,
                "the generated class needs the type " + name(type) + ", but cannot see it",
                "it is a separate file in the workflow's package",
                "remove 'private' from the type, or make it public if it is in another package");
    }

    public static Problem unresolvedType(Element workflow, String type) {
        return Tag.UNRESOLVED_TYPE.at(
                Site.of(workflow),
                "the steps of " + name(workflow) + " need the type " + type + ", which this build cannot find",
                "add the library that holds it to the class path");
    }

    public static Problem ownFlowInStep(Element workflow, String type) {
        return Tag.UNRESOLVED_TYPE.at(
                Site.of(workflow),
                "the steps of " + name(workflow) + " use the type " + type + ", which is generated from those steps",
                "keep it out of keys and of the signatures of steps and helpers; a field or a method's body may use it");
    }

    public static Problem changedTooLate(Element workflow) {
        return Tag.UNRESOLVED_TYPE.at(
                Site.of(workflow),
                "the steps of " + name(workflow) + " use a member that another processor added after they were read",
                "declare that member in the source");
    }

    public static Problem nodeClash(Element step, Element other, String node) {
        return Tag.NAME_CLASH.at(
                Site.of(step),
                "steps " + name(other) + " and " + name(step) + " would both generate the class " + node,
                "letter case does not count, as some file systems ignore it",
                "rename one of the methods");
    }

    public static Problem flowClash(Element workflow, String flow) {
        return Tag.NAME_CLASH.at(
                Site.of(workflow),
                name(workflow) + " would generate the class " + flow + ", which exists already",
                "another source file declares it, or another workflow generates it",
                "rename one of the two");
    }

    public static Problem notAWorkflow(Site site, TypeMirror type) {
        return Tag.BAD_SUBFLOW.at(
                site,
                type(type) + " is not a workflow",
                "name the class that has @Workflow or @Step methods: not its generated flow, and not a @Nodes class");
    }

    public static Problem flowNotGenerated(Site site, Element child, String flow) {
        return Tag.BAD_SUBFLOW.at(
                site,
                "workflow " + name(child) + " has no generated class " + flow,
                "it was compiled without the Stepwell processor",
                "build it with the processor, or compile its source together with this one");
    }

    public static Problem recursion(Site site, List<? extends Element> cycle) {
        return Tag.RECURSIVE_SUBFLOW.at(
                site,
                "a workflow cannot contain itself, as its calls would have no bound",
                cycle.stream().map(Element::getSimpleName).collect(Collectors.joining(" -> ")),
                "repeat the work with @While or @Until");
    }

    public static Problem deepLoops(Site site, int depth, long calls) {
        return Tag.DEEP_LOOPS.at(
                site,
                "loops are nested " + depth + " deep here",
                "this step can make " + PolicyText.count(calls, "call"),
                "flatten the items, or accept it with @SuppressWarnings(\"" + Tag.DEEP_LOOPS.text() + "\")");
    }

    /** {@code shares} has each step's part of the multiplication. */
    public static Problem tooManyCalls(Site site, long calls, long limit, List<String> shares) {
        String[] details = Stream.concat(
                        shares.stream(), Stream.of("lower a max, give a @Retry a budget, or raise maxCalls"))
                .toArray(String[]::new);
        return Tag.TOO_MANY_CALLS.at(
                site,
                "one run can make " + PolicyText.count(calls, "call") + ", but maxCalls is " + PolicyText.number(limit),
                details);
    }

    public static Problem cannotWrite(Element workflow, String flow, IOException cause) {
        return Tag.CANNOT_WRITE.at(
                Site.of(workflow),
                "the source of " + flow + " could not be written",
                String.valueOf(cause.getMessage()),
                "check the folder for generated sources, and the free space");
    }
}
