package dev.stepwell.processor.check;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.processor.diagnostic.Limit;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A workflow keeps to each {@link Limit}. */
final class SizeIsWithinLimits implements Rule {
    @Override
    public List<Problem> check(WorkflowModel workflow) {
        Site site = Site.of(workflow.type());
        List<StepModel> steps = workflow.steps();
        int keysRead =
                steps.stream().mapToInt(step -> step.policy().reads().size()).sum();
        Optional<Problem> ofClass = Limit.STEPS
                .check(site, steps.size())
                .or(() -> Limit.KEYS_READ.check(site, keysRead))
                .or(() -> Limit.CHILDREN.check(site, workflow.children().size()));
        String outer = workflow.generatedName().simpleName();
        return Stream.concat(ofClass.stream(), steps.stream().flatMap(step -> check(step, outer).stream()))
                .toList();
    }

    private static Optional<Problem> check(StepModel step, String outer) {
        Site site = Site.of(step.method());
        int className = (outer + GeneratedName.ofNode(step)).getBytes(StandardCharsets.UTF_8).length;
        return Limit.READS_OF_STEP
                .check(
                        site,
                        step.bindings().reads().stream()
                                .map(KeyRead::identity)
                                .distinct()
                                .count())
                .or(() -> Limit.SUBFLOW_DEPTH.check(site, step.subflowDepth()))
                .or(() -> Limit.CLASS_NAME.check(site, className))
                .or(() -> Limit.NAME.check(site, longestName(step.policy())));
    }

    private static int longestName(StepPolicy policy) {
        String limiter = policy.limit() == null ? null : policy.limit().name();
        return Stream.of(policy.key(), policy.control().parallel(), limiter)
                .mapToInt(name -> name == null ? 0 : name.length())
                .max()
                .orElse(0);
    }
}
