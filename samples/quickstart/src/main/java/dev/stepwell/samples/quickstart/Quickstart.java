package dev.stepwell.samples.quickstart;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stepwell.jdbc.JdbcJournal;
import dev.stepwell.jdbc.JournalException;
import dev.stepwell.report.Progress;
import dev.stepwell.report.Timeline;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.samples.http.LocalServer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Triages the comments in a file, or the bundled ones, against a flaky service that it starts on loopback. */
public final class Quickstart {
    static final long SEED = 7;

    private static final Duration QUICK = Duration.ofMillis(100);
    private static final Duration SLOW_ENOUGH_TO_KILL = Duration.ofSeconds(2);

    private final Path folder;
    private final PrintStream out;
    private final PrintStream err;

    Quickstart(Path folder, PrintStream out, PrintStream err) {
        this.folder = folder;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n");
        var out = new PrintStream(System.out, true, UTF_8);
        int status = new Quickstart(Path.of("target", "quickstart"), out, System.err).run(List.of(args));
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Returns the exit status. */
    int run(List<String> args) {
        try {
            Arguments arguments = Arguments.parse(args);
            List<String> comments = arguments.file().isPresent()
                    ? Comments.read(arguments.file().get())
                    : Comments.bundled();
            // The id is the run's too, so the same comments resume and other comments start afresh.
            var ticket = new Ticket("ticket-" + Integer.toHexString(comments.hashCode()), comments);
            if (arguments.durable()) {
                triageDurably(ticket);
            } else {
                triage(ticket, RunOptions.builder(), QUICK);
            }
            return 0;
        } catch (IOException | IllegalArgumentException | FlowException | JournalException e) {
            err.println("quickstart: " + Report.printable(String.valueOf(e.getMessage())));
            return 1;
        }
    }

    private void triageDurably(Ticket ticket) throws IOException {
        Path file = Files.createDirectories(folder).resolve("runs.db");
        try (var journal = JdbcJournal.sqlite(file)) {
            new Report(out).journal(file, journal.progress("TicketTriage", ticket.id()));
            triage(ticket, RunOptions.builder().journal(journal), SLOW_ENOUGH_TO_KILL);
        }
    }

    private void triage(Ticket ticket, RunOptions.Builder options, Duration latency) throws IOException {
        var report = new Report(out);
        var timeline = Timeline.builder().showMessages().build();
        options.listener(new Progress()).listener(timeline);
        try (var service = new LocalServer(new ScoringService(SEED, latency))) {
            var flow = new TicketTriageFlow(new TicketTriage(new SupportApi(service.uri())), options.build());
            report.worstCase(flow.plan());
            TicketTriageFlow.Result result = flow.tryRun(ticket.id(), ticket);
            report.result(result);
            Path page = folder.resolve("timeline.html");
            timeline.writeHtml(page);
            out.println("Timeline: " + page);
            if (!result.succeeded()) {
                throw result.failure().orElseThrow();
            }
        }
    }
}
