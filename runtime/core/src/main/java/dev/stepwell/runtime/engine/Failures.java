package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Failure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words the failure of a step or an undo, with the figures and names that it takes to mend it. */
final class Failures {
    private Failures() {}

    static Failure of(StepPolicy step, Reason reason, Ending culprit, @Nullable Progress progress) {
        return at(step.loop() == null ? -1 : culprit.index(), step, reason, culprit, progress);
    }

    /** Returns the failure of a run whose input could not be read. */
    static Failure ofInput(String workflow, Exception error) {
        return new Failure(
                workflow, "input", -1, 0, Reason.BAD_KEY, Reason.BAD_KEY.text(), error, List.of(), List.of());
    }

    static Failure at(int index, StepPolicy step, Reason reason, Ending culprit, @Nullable Progress progress) {
        Exception error =
                (culprit.error() == null || culprit.succeeded()) ? Attempts.stopError(reason) : culprit.error();
        String explanation = explain(step, reason, progress);
        if (reason != culprit.reason()) {
            explanation += "; for this one, " + explain(step, culprit.reason(), null);
        }
        return new Failure(
                step.workflow(),
                step.name(),
                index,
                culprit.attempts(),
                reason,
                explanation,
                error,
                culprit.earlier(),
                List.of());
    }

    private static String explain(StepPolicy step, Reason reason, @Nullable Progress progress) {
        RetryPolicy retry = step.retry();
        if (progress != null && (reason == Reason.ITEMS_FAILED || reason == Reason.TOLERANCE_EXCEEDED)) {
            return PolicyText.number(progress.failures) + " of " + PolicyText.count(progress.count, "item") + " failed"
                    + (reason == Reason.ITEMS_FAILED ? "" : ", which is more than it tolerates");
        }
        if (reason == Reason.RETRY_AFTER_TOO_LONG && retry != null) {
            return reason.text() + " of " + Durations.format(retry.backoff().max());
        }
        return reason == Reason.HELPER_FAILED ? helpers(step) + " threw" : reason.text();
    }

    private static String helpers(StepPolicy step) {
        List<@Nullable String> names = new ArrayList<>(
                Arrays.asList(step.control().when(), step.control().unless()));
        if (step.loop() != null) {
            names.add(step.loop().condition());
        }
        if (step.retry() != null) {
            names.addAll(Arrays.asList(
                    step.retry().when(), step.retry().whenResult(), step.retry().retryAfter()));
        }
        if (step.fallback() != null) {
            names.add(step.fallback().helper());
        }
        return names.stream()
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.joining("' or '", "the helper '", "'"));
    }
}
