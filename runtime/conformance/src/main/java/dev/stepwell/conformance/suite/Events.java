package dev.stepwell.conformance.suite;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A listener that keeps one line for each event, such as {@code AttemptEnded done[1]#2 FAILED}. */
final class Events implements FlowListener {
    private final List<String> lines = new CopyOnWriteArrayList<>();

    @Override
    public void on(FlowEvent event) {
        String place = event instanceof FlowEvent.InStep inStep ? " " + inStep.path() : "";
        lines.add((event.getClass().getSimpleName() + place + " " + detail(event)).strip());
    }

    /** Returns the lines that start with any of these words. */
    List<String> of(String... kinds) {
        return lines.stream()
                .filter(line -> Stream.of(kinds).anyMatch(line::startsWith))
                .toList();
    }

    List<String> all() {
        return List.copyOf(lines);
    }

    private static String detail(FlowEvent event) {
        if (event instanceof FlowEvent.RunStarted run) {
            return run.workflow() + (run.parent() == null ? "" : " in " + run.parent());
        } else if (event instanceof FlowEvent.RunEnded run) {
            return run.workflow() + " " + run.status() + " " + run.reason();
        } else if (event instanceof FlowEvent.StepEnded step) {
            return step.status() + " " + step.reason() + " " + step.attempts();
        } else if (event instanceof FlowEvent.ItemStarted item) {
            return item.item() + " of " + item.total();
        } else if (event instanceof FlowEvent.ItemEnded item) {
            return item.status() + " " + item.attempts() + " " + item.value();
        } else if (event instanceof FlowEvent.AttemptEnded attempt) {
            return attempt.status() + (attempt.called() ? "" : " uncalled");
        } else if (event instanceof FlowEvent.Waiting wait) {
            return wait.kind() + " " + wait.duration();
        } else if (event instanceof FlowEvent.LoopHalted halt) {
            return halt.reason().name();
        } else if (event instanceof FlowEvent.FellBack fallback) {
            return Cases.text(fallback.error());
        } else if (event instanceof FlowEvent.UndoEnded undo) {
            return undo.status() + " " + undo.attempts();
        }
        return "";
    }
}
