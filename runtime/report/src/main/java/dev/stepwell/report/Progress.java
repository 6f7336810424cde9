package dev.stepwell.report;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.Status;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows how far each loop is: done of total, failures, retries and time left. On a terminal it draws a bar. Elsewhere it
 * prints a few plain lines: at each quarter of a slow loop, and at its end.
 *
 * <pre>{@code
 * new TicketTriageFlow(steps, RunOptions.builder().listener(new Progress()).build()).run(ticket);
 * }</pre>
 *
 * <p>It follows outermost loops, and counts the retries of what is nested in them. While one loop has the bar, others
 * that run at the same time print lines. It prints no item or key value, and is thread-safe.
 */
public final class Progress implements FlowListener {
    private final Map<Place, LoopCount> loops = new OpenPlaces<>();
    private final Screen screen;

    /** Draws on the terminal if the program's input and output are one, and else prints lines to {@code System.err}. */
    public Progress() {
        this(Screen.ofThisProcess());
    }

    private Progress(Screen screen) {
        this.screen = screen;
    }

    /** Returns one that always draws a bar on this stream. */
    public static Progress bar(PrintStream out) {
        return new Progress(new Screen(out, true));
    }

    /** Returns one that always prints plain lines to this stream. */
    public static Progress lines(PrintStream out) {
        return new Progress(new Screen(out, false));
    }

    @Override
    public synchronized void on(FlowEvent event) {
        if (event instanceof FlowEvent.ItemStarted e && e.path().equals(outermostItem(e.path()))) {
            LoopCount loop = loops.computeIfAbsent(loopOf(e.run(), e.path()), unused -> new LoopCount(e));
            loop.started(e.path().index());
            screen.itemStarted(loop);
        } else if (event instanceof FlowEvent.ItemEnded e && e.path().equals(outermostItem(e.path()))) {
            itemEnded(e);
        } else if (event instanceof FlowEvent.AttemptStarted e
                && e.path().attempt() > 1
                && !e.path().undo()) {
            retried(e);
        } else if (event instanceof FlowEvent.StepEnded e) {
            loopEnded(new Place(e.run(), e.path()), e.status(), e.reason());
        } else if (event instanceof FlowEvent.RunEnded e && e.reason() == Reason.ABORTED) {
            List.copyOf(loops.keySet()).stream()
                    .filter(place -> place.isIn(e.run()))
                    .forEach(place -> loopEnded(place, e.status(), e.reason()));
        }
    }

    private void itemEnded(FlowEvent.ItemEnded item) {
        LoopCount loop = loops.get(loopOf(item.run(), item.path()));
        if (loop != null) {
            loop.ended(item.status());
            screen.itemEnded(loop);
        }
    }

    private void retried(FlowEvent.AttemptStarted attempt) {
        CallPath item = outermostItem(attempt.path());
        LoopCount loop = item == null ? null : loops.get(loopOf(attempt.run(), item));
        if (loop != null) {
            loop.retried();
            screen.redraw();
        }
    }

    private void loopEnded(Place step, Status status, Reason reason) {
        LoopCount loop = loops.remove(step);
        if (loop != null) {
            loop.stepEnded(reason);
            screen.loopEnded(loop, status, reason);
        }
    }

    private static Place loopOf(RunInfo run, CallPath item) {
        return new Place(run, item.wholeStep());
    }

    private static @Nullable CallPath outermostItem(CallPath path) {
        CallPath item = null;
        for (CallPath level = path; level != null; level = level.parent()) {
            item = level.index() < 0 ? item : level.item();
        }
        return item;
    }
}
