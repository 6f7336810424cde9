package dev.stepwell.jdbc;

import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.seam.FlowForms;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.json.seam.StepForms;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.HostedFlow;
import dev.stepwell.runtime.engine.Moment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records that a failed run must forget to try again. They lie in the step that ended it, in the rest of that
 * step's parallel group and in the {@code always} steps below. A failure that an earlier step absorbed stays, since later
 * steps have read it.
 */
final class Reopening {
    private static final Slot RUN_START = Slot.of("now", Moment.RUN_START, null);
    private final Set<Slot> forgotten = new LinkedHashSet<>();

    /** A record, with its path read at the level of one workflow. */
    private record Entry(Slot slot, Place place, String json) {
        boolean isOwnAnswer() {
            return slot.isAnswer() && place.below().isEmpty();
        }

        boolean is(Action action) {
            return isOwnAnswer() && slot.kind().equals(action.name());
        }

        Verdict verdict() {
            return StepForms.verdictOf(json);
        }
    }

    private Reopening() {}

    /** Reopens a run, and leaves it unfinished. */
    static void reopen(Store store, RunKey key, HostedFlow<?> flow, FlowForms forms) {
        while (true) {
            RunRow row = store.require(key);
            if (row.run().state() != RunState.FAILED) {
                throw new JournalException(
                        JournalException.Kind.WRONG_STATE,
                        "only a failed run can be reopened, and it is "
                                + row.run().state());
            }
            var unused = DurableRun.storedInput(store, row, forms);
            History history = store.history(row.id());
            String record = record(flow, history);
            Lease lease = store.take(row, forms.signatureJson()).orElse(null);
            if (lease != null) {
                try {
                    lease.continueAt(history.chunks());
                    lease.add(record);
                    lease.release(RunState.UNFINISHED, null);
                    return;
                } finally {
                    lease.abandon();
                }
            }
        }
    }

    private static String record(HostedFlow<?> flow, History history) {
        List<Entry> entries = new ArrayList<>();
        history.records().forEach((slot, json) -> {
            if (slot.isUndo()) {
                throw new JournalException(
                        JournalException.Kind.WRONG_STATE,
                        "its calls were undone, so it cannot be reopened; start a run with a new id");
            }
            entries.add(new Entry(slot, Place.of(slot.path()), json));
        });
        Reopening reopening = new Reopening();
        reopening.forgotten.add(RUN_START);
        reopening.workflow(flow, entries, true);
        return Slot.REOPENED.record(JsonText.write(reopening.forgotten));
    }

    /** Reopens a workflow's run, and returns whether it had failed. Unless that is known, only a stop shows it. */
    private boolean workflow(HostedFlow<?> flow, List<Entry> entries, boolean known) {
        Map<String, List<Entry>> byStep = entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.place().step()));
        List<HostedFlow.HostedStep> steps = flow.steps();
        int last = steps.size() - 1;
        while (last >= 0
                && (steps.get(last).policy().control().always() || !byStep.containsKey(name(steps.get(last))))) {
            last--;
        }
        boolean failed = known;
        for (int i = last; i >= 0 && (i == last || inOneGroup(steps.get(i), steps.get(last))); i--) {
            failed |= step(steps.get(i), byStep.getOrDefault(name(steps.get(i)), List.of()), known);
        }
        for (int i = last + 1; failed && i < steps.size(); i++) {
            forget(byStep.getOrDefault(name(steps.get(i)), List.of()));
        }
        return failed;
    }

    private boolean step(HostedFlow.HostedStep step, List<Entry> entries, boolean known) {
        // The records of preparing the step count as an item of their own.
        Map<Integer, List<Entry>> items = entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.is(Action.PREPARE) ? -2 : entry.place().index()));
        boolean failed = false;
        for (List<Entry> item : items.values()) {
            failed |= item(step.child(), item, known);
        }
        if (known && !failed && reachedItsMax(step.policy(), items)) {
            forget(entries);
        } else if (known || failed) {
            forget(entries.stream()
                    .filter(entry -> entry.place().below().isEmpty())
                    .filter(entry -> entry.slot().kind().equals(Slot.BUDGET)
                            || entry.slot().kind().startsWith("claim:"))
                    .toList());
        }
        return failed;
    }

    private boolean item(@Nullable HostedFlow<?> child, List<Entry> entries, boolean known) {
        Entry end = ending(entries);
        if (end == null) {
            // It got no further than a claim or a pause.
            forget(entries);
            return false;
        }
        Verdict verdict = end.verdict();
        if (child != null && end.is(Action.ENTER_CHILD) && verdict.succeeded()) {
            return childRun(child, entries, end, false);
        }
        if (verdict.succeeded() || !(known || verdict.reason().stopsRun())) {
            return false;
        }
        boolean childFailed = child != null
                && !verdict.returned()
                && entries.stream()
                        .anyMatch(
                                entry -> entry.place().attempt() == end.place().attempt()
                                        && !entry.place().below().isEmpty());
        if (child != null && childFailed) {
            return childRun(child, entries, end, true);
        }
        forget(entries);
        return true;
    }

    /** Keeps what the last child run achieved, and forgets what was made of its end and when it began. */
    private boolean childRun(HostedFlow<?> child, List<Entry> item, Entry end, boolean known) {
        List<Entry> inside = new ArrayList<>();
        List<Entry> around = new ArrayList<>();
        for (Entry entry : item) {
            if (entry.place().attempt() == end.place().attempt()
                    && !entry.place().below().isEmpty()) {
                inside.add(new Entry(entry.slot(), Place.of(entry.place().below()), entry.json()));
            } else if (entry.place().attempt() == end.place().attempt() && !entry.is(Action.ENTER_CHILD)) {
                around.add(entry);
            }
        }
        boolean failed = workflow(child, inside, known);
        forget(around);
        return failed;
    }

    /** Returns the answer with which an item ended. */
    private static @Nullable Entry ending(List<Entry> item) {
        return item.stream()
                .filter(Entry::isOwnAnswer)
                .max(Comparator.comparingInt((Entry entry) -> entry.place().attempt())
                        .thenComparing(entry -> Action.valueOf(entry.slot().kind())))
                .orElse(null);
    }

    /** A poll that ran out of calls starts afresh, unless its max has been raised. */
    private static boolean reachedItsMax(StepPolicy policy, Map<Integer, List<Entry>> items) {
        LoopPolicy loop = policy.loop();
        if (loop == null || loop.kind() == LoopPolicy.Kind.ITEMS || loop.onMax() != OnMax.FAIL) {
            return false;
        }
        Entry last = ending(items.getOrDefault(loop.max() - 1, List.of()));
        return last != null && last.verdict().reason() != Reason.CONDITION_MET;
    }

    private static boolean inOneGroup(HostedFlow.HostedStep step, HostedFlow.HostedStep other) {
        String group = step.policy().control().parallel();
        return group != null && group.equals(other.policy().control().parallel());
    }

    private static String name(HostedFlow.HostedStep step) {
        return step.policy().name();
    }

    private void forget(List<Entry> entries) {
        entries.forEach(entry -> forgotten.add(entry.slot()));
    }
}
