package dev.stepwell.processor.check;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A workflow stays below the sizes at which its generated class would break a limit of the JVM. */
final class SizeIsWithinLimits implements Rule {
    private static final int STEPS = 500;
    private static final int KEYS_READ_IN_ALL = 2_500;
    private static final int READS_OF_STEP = 100;
    private static final int CHILDREN = 100;
    private static final int SUBFLOW_DEPTH = 50;
    private static final int NAME_LENGTH = 1_000;
    /** With its separators and the longest nested name, a class file's name then fits the usual 255 bytes. */
    private static final int CLASS_NAME_BYTES = 230;

    private static final String SPLIT = "move some of the steps to a subflow";

    @Override
    public List<Problem> check(WorkflowModel workflow) {
        Site site = Site.of(workflow.type());
        List<StepModel> steps = workflow.steps();
        Stream<Problem> ofFlow = Stream.of(
                        limit(site, "steps in one class", steps.size(), STEPS, SPLIT),
                        limit(
                                site,
                                "keys read by all steps together",
                                steps.stream()
                                        .mapToInt(step -> step.policy().reads().size())
                                        .sum(),
                                KEYS_READ_IN_ALL,
                                SPLIT),
                        limit(
                                site,
                                "different subflows in one class",
                                workflow.children().size(),
                                CHILDREN,
                                SPLIT))
                .flatMap(Optional::stream)
                .limit(1);
        return Stream.concat(ofFlow, steps.stream().flatMap(step -> check(step, workflow.generatedName())))
                .toList();
    }

    private static Stream<Problem> check(StepModel step, GeneratedName outer) {
        int className = (outer.simpleName() + GeneratedName.ofNode(step)).getBytes(StandardCharsets.UTF_8).length;
        Site site = Site.of(step.method());
        StepPolicy policy = step.policy();
        long reads = step.bindings().reads().stream()
                .map(read -> read.text() + " " + read.wanted())
                .distinct()
                .count();
        int longest = Stream.of(
                        policy.key(),
                        policy.control().parallel(),
                        policy.limit() == null ? null : policy.limit().name())
                .mapToInt(name -> name == null ? 0 : name.length())
                .max()
                .orElse(0);
        return Stream.of(
                        limit(
                                site,
                                "values read by one step and its helpers",
                                reads,
                                READS_OF_STEP,
                                "pass a record that holds several of them"),
                        limit(
                                site,
                                "levels of subflows",
                                step.child() == null ? 0 : step.below().subflowDepth() + 1,
                                SUBFLOW_DEPTH,
                                "run some of the subflows one after another"),
                        limit(
                                site,
                                "characters in the name of a key, group or limiter",
                                longest,
                                NAME_LENGTH,
                                "shorten it"),
                        limit(
                                site,
                                "bytes in the name of a node's class file",
                                className,
                                CLASS_NAME_BYTES,
                                "shorten the name of the method or of its class"))
                .flatMap(Optional::stream);
    }

    private static Optional<Problem> limit(Site site, String what, long count, int limit, String fix) {
        return count > limit ? Optional.of(WorkflowProblems.tooLarge(site, what, count, limit, fix)) : Optional.empty();
    }
}
