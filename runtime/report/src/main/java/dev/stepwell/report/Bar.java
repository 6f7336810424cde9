package dev.stepwell.report;

import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** One loop's bar, which the library's daemon thread redraws. */
final class Bar {
    /** It fits the narrowest usual terminal. Asking for the real width would load native code. */
    private static final int WIDTH = 79;

    private static final int LONGEST_NAME = 16;

    /** Wipes the bar from its line. */
    static final String BLANK = "\r" + " ".repeat(WIDTH) + "\r";

    private final LoopCount loop;
    private final PrintStream out;
    private final ProgressBar bar;

    Bar(LoopCount loop, PrintStream out) {
        this.loop = loop;
        this.out = out;
        ProgressBarBuilder builder = new ProgressBarBuilder()
                .setTaskName(loop.step.substring(0, Math.min(loop.step.length(), LONGEST_NAME)))
                .setInitialMax(loop.total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(100)
                .continuousUpdate()
                .setEtaFunction(unused -> loop.timeLeft())
                .setConsumer(new ConsoleProgressBarConsumer(out, WIDTH) {
                    private String shown = "";

                    @Override
                    public synchronized void accept(String line) {
                        if (!line.equals(shown)) {
                            shown = line;
                            super.accept(line);
                            out.flush();
                        }
                    }

                    @Override
                    public void close() {
                        // The library skips this if the bar is closed before it was first drawn.
                    }
                });
        bar = (loop.total < 0 ? builder.hideEta() : builder).build();
        update();
    }

    boolean shows(LoopCount other) {
        return loop.equals(other);
    }

    void update() {
        bar.setExtraMessage(loop.troubles()).stepTo(loop.done());
    }

    /** The library's close swallows an interrupt, and with it a cancellation, so it gets a thread of its own. */
    void close() {
        update();
        if (loop.total < 0) {
            bar.maxHint(loop.done());
        }
        CompletableFuture.runAsync(bar::close, task -> new Thread(task, "stepwell-progress").start())
                .join();
        out.println();
    }
}
