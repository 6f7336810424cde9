package dev.stepwell.jdbc;

import dev.stepwell.json.seam.Signature;
import dev.stepwell.json.seam.StepForms;
import dev.stepwell.runtime.engine.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * How far a run has come, by what it has committed.
 *
 * @param steps those of the outermost workflow, in order
 */
public record RunProgress(StoredRun run, List<StepProgress> steps) {
    /**
     * How far one step has come.
     *
     * @param step the name of the method
     * @param items the number of a {@code @Loop}'s items, once they have been read
     * @param started the items or iterations for which a call has ended; for a subflow, the call that begins a child run
     * @param succeededCalls the calls that succeeded, those in its subflows too
     * @param failedCalls the calls that failed, whether or not they were then retried
     * @param undoneCalls the calls that were taken back
     */
    public record StepProgress(
            String step, OptionalInt items, int started, long succeededCalls, long failedCalls, long undoneCalls) {}

    static RunProgress of(StoredRun run, Signature signature, History history) {
        Map<String, Count> counts = new LinkedHashMap<>();
        signature.steps().forEach(step -> counts.put(step.name(), new Count()));
        history.records().forEach((slot, json) -> {
            Place place = Place.of(slot.path());
            Count count = counts.get(place.step());
            if (count != null && slot.isAnswer()) {
                count.add(slot, place, json);
            }
        });
        return new RunProgress(
                run,
                signature.steps().stream()
                        .map(step ->
                                Objects.requireNonNull(counts.get(step.name())).of(step))
                        .toList());
    }

    private static final class Count {
        private OptionalInt items = OptionalInt.empty();
        private int started;
        private long succeeded;
        private long failed;
        private long undone;

        void add(Slot slot, Place place, String json) {
            Action action = Action.valueOf(slot.kind());
            if (action == Action.PREPARE && place.below().isEmpty()) {
                items = StepForms.countItems(json);
            } else if (action == Action.ATTEMPT || action == Action.ENTER_CHILD) {
                var verdict = StepForms.verdictOf(json);
                if (slot.isUndo()) {
                    undone += verdict.succeeded() ? 1 : 0;
                } else if (verdict.called()) {
                    started += place.below().isEmpty() && place.attempt() == 1 ? 1 : 0;
                    succeeded += verdict.succeeded() ? 1 : 0;
                    failed += verdict.succeeded() ? 0 : 1;
                }
            }
        }

        StepProgress of(Signature.Step step) {
            return new StepProgress(
                    step.name(), step.hasItems() ? items : OptionalInt.empty(), started, succeeded, failed, undone);
        }
    }
}
