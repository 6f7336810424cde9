package dev.stepwell.report;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.io.Console;
import java.io.PrintStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shares one stream among loops: on a terminal one at a time has the bar, and the rest print lines. It is not thread-safe. */
final class Screen {
    private final PrintStream out;
    private final boolean terminal;
    private @Nullable Bar bar;

    Screen(PrintStream out, boolean terminal) {
        this.out = Objects.requireNonNull(out, "out");
        this.terminal = terminal;
    }

    /** Draws on the terminal if there is one, and else prints lines to {@code System.err}. */
    static Screen ofThisProcess() {
        return onTerminal() ? new Screen(System.out, true) : new Screen(System.err, false);
    }

    void itemStarted(LoopCount loop) {
        if (terminal && bar == null && !loop.complete()) {
            bar = new Bar(loop, out);
        }
    }

    void itemEnded(LoopCount loop) {
        if (bar == null || !bar.shows(loop)) {
            if (loop.lineIsDue()) {
                print(loop.line());
            }
        } else if (loop.complete()) {
            // Now, so that a warning about the step starts on a line of its own.
            closeBarOf(loop);
        } else {
            bar.update();
        }
    }

    void redraw() {
        if (bar != null) {
            bar.update();
        }
    }

    void loopEnded(LoopCount loop, Status status, Reason reason) {
        closeBarOf(loop);
        if (!loop.shown || status != Status.SUCCEEDED) {
            print(loop.lastLine(status, reason));
        }
    }

    private void closeBarOf(LoopCount loop) {
        if (bar != null && bar.shows(loop)) {
            bar.close();
            bar = null;
            loop.shown = true;
        }
    }

    private void print(String line) {
        out.println(bar == null ? line : Bar.BLANK + line);
    }

    @SuppressWarnings("SystemConsoleNull") // It is null off a terminal, but for JDK 22 to 24, which have isTerminal.
    private static boolean onTerminal() {
        Console console = System.console();
        if (console == null || "dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }
}
