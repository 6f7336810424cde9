package dev.stepwell.samples.quickstart;

import dev.stepwell.jdbc.RunProgress;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Plan;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Prints what a run may cost, and what it did. */
final class Report {
    private final PrintStream out;

    Report(PrintStream out) {
        this.out = out;
    }

    void journal(Path file, Optional<RunProgress> earlier) {
        if (earlier.isEmpty()) {
            out.println("Recording in " + file + ". Kill this process, then run the same command to resume.");
        } else if (earlier.get().run().finished().isPresent()) {
            out.println("This run has ended, so its result comes from " + file + ". Delete that file to start afresh.");
        } else {
            long scored = earlier.get().steps().get(0).succeededCalls();
            out.println("Resuming from " + file + ". Comments already scored: " + scored);
        }
    }

    void worstCase(Plan plan) {
        out.printf(
                Locale.ROOT,
                "Worst case: %,d calls and %,d s of waiting%n%n",
                plan.maxCalls(),
                plan.maxWait().toSeconds());
    }

    void result(TicketTriageFlow.Result result) {
        LoopResult<String, Sentiment> sentiments = result.sentiments();
        out.println(" score  calls  comment");
        for (ItemResult<String, Sentiment> item : sentiments.results()) {
            String score = item.succeeded() ? String.valueOf(item.value().score()) : "failed";
            out.printf("%6s  %5s  %s%n", score, item.attempts(), printable(item.item()));
        }
        out.println();
        out.println("Retries:  " + (sentiments.attempts() - sentiments.iterations()));
        out.println("Failures: " + sentiments.errors().size());
        for (ItemResult<String, Sentiment> item : sentiments.errors()) {
            out.println("  comment " + (item.index() + 1) + ": "
                    + item.error().map(Exception::getMessage).orElse("cancelled"));
        }
        if (result.succeeded()) {
            out.println("Summary:  " + result.job().value().summary() + " (after "
                    + result.job().iterations() + " polls)");
        }
    }

    /** Keeps text from a file from acting on the terminal. */
    static String printable(String text) {
        return text.replace('\t', ' ').replaceAll("\\p{Cc}", "?");
    }
}
