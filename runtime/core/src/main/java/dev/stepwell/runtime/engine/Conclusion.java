package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Ending;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What the endings of a step's items add up to. It does not depend on the order in which workers reached them.
 *
 * @param culprit the ending that fails the step, or null if it succeeds
 * @param tolerated the first failure that the loop accepted
 * @param fellBack the first item that fell back
 */
record Conclusion(
        Reason reason,
        @Nullable Ending culprit,
        @Nullable Ending tolerated,
        @Nullable Ending fellBack,
        int fallbacks) {
    private static final Conclusion UNEVENTFUL = new Conclusion(Reason.COMPLETED, null, null, null, 0);

    /** {@code metAtOnce} says that a {@code @While} made no call. */
    static Conclusion of(@Nullable LoopPolicy loop, Progress progress, boolean metAtOnce) {
        boolean repeats = loop != null && loop.kind() != LoopPolicy.Kind.ITEMS;
        if (!repeats && progress.endings().isEmpty()) {
            return UNEVENTFUL;
        }
        Ending worst = null;
        Ending fellBack = null;
        int fallbacks = 0;
        boolean met = metAtOnce;
        for (Ending ending : progress.endings()) {
            worst = weight(ending) > weight(worst) ? ending : worst;
            if (ending.succeeded() && ending.error() != null && fallbacks++ == 0) {
                fellBack = ending;
            }
            met |= ending.reason() == Reason.CONDITION_MET;
        }
        Reason failure = worst == null ? null : failure(worst, loop, progress);
        if (failure != null) {
            return new Conclusion(failure, worst, null, null, 0);
        }
        if (loop != null && repeats && !met) {
            return new Conclusion(Reason.MAX_ITERATIONS, atMax(loop, progress), null, null, 0);
        }
        return new Conclusion(success(met, worst != null, fellBack != null), null, worst, fellBack, fallbacks);
    }

    /** A suspended run has not ended at all, which outranks any other stop, which outranks any failure. */
    static int stopRank(Reason reason) {
        if (reason == Reason.SUSPENDED) {
            return 2;
        }
        return reason.stopsRun() ? 1 : 0;
    }

    /** Returns whether a step that succeeds has absorbed a failure. */
    boolean absorbs() {
        return reason == Reason.MAX_ITERATIONS || tolerated != null || fellBack != null;
    }

    /** Says what was absorbed, in words that hold no item or key value. */
    String warning(StepPolicy step, int failures) {
        StringJoiner line = new StringJoiner(" and ", step.workflow() + "." + step.name() + " ", "");
        if (reason == Reason.MAX_ITERATIONS) {
            line.add("reached its max without meeting its condition");
        }
        if (tolerated != null) {
            line.add("tolerated " + PolicyText.count(failures, "failed item") + first(step, tolerated));
        }
        if (fellBack != null) {
            line.add("fell back " + PolicyText.count(fallbacks, "time") + first(step, fellBack));
        }
        return line.toString();
    }

    private static String first(StepPolicy step, Ending ending) {
        return " (" + (step.loop() == null ? "" : "first at index " + ending.index() + ": ")
                + Causes.describe(Objects.requireNonNull(ending.error())) + ")";
    }

    private static int weight(@Nullable Ending ending) {
        if (ending == null || (ending.succeeded() && !ending.reason().stopsRun())) {
            return 0;
        }
        if (ending.reason() == Reason.HALTED) {
            return 1;
        }
        return Progress.isFatal(ending.reason()) ? 3 + stopRank(ending.reason()) : 2;
    }

    /** Returns the reason for which the worst ending fails the step, or null if it is tolerated. */
    private static @Nullable Reason failure(Ending worst, @Nullable LoopPolicy loop, Progress progress) {
        if (loop == null || loop.kind() != LoopPolicy.Kind.ITEMS || Progress.isFatal(worst.reason())) {
            return worst.reason();
        }
        if (loop.tolerate() == null) {
            return Reason.ITEMS_FAILED;
        }
        return progress.beyondTolerance() ? Reason.TOLERANCE_EXCEEDED : null;
    }

    private static @Nullable Ending atMax(LoopPolicy loop, Progress progress) {
        if (loop.onMax() == OnMax.CONTINUE) {
            return null;
        }
        Exception error = new StepException(
                "'" + loop.condition() + "' had not ended the loop after " + PolicyText.count(loop.max(), "iteration"));
        return new Ending(-1, Reason.MAX_ITERATIONS, progress.attempts(), false, error, List.of());
    }

    private static Reason success(boolean met, boolean tolerated, boolean fellBack) {
        if (met) {
            return Reason.CONDITION_MET;
        }
        if (tolerated) {
            return Reason.FAILURES_TOLERATED;
        }
        return fellBack ? Reason.FALLBACK : Reason.COMPLETED;
    }
}
