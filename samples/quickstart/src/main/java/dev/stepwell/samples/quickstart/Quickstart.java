package dev.stepwell.samples.quickstart;

import dev.stepwell.runtime.FlowException;
import dev.stepwell.samples.http.LocalServer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Triages the comments in a file, or the bundled ones, against a flaky service that it starts on loopback. */
public final class Quickstart {
    static final long SEED = 7;

    private Quickstart() {}

    public static void main(String[] args) {
        int status = run(List.of(args), System.out, System.err);
        if (status != 0) {
            System.exit(status);
        }
    }

    static int run(List<String> args, PrintStream out, PrintStream err) {
        try {
            List<String> comments = args.isEmpty() ? Comments.bundled() : Comments.read(Path.of(args.get(0)));
            triage(new Ticket("ticket-42", comments), new Report(out));
            return 0;
        } catch (IOException | FlowException e) {
            err.println("quickstart: " + Report.printable(String.valueOf(e.getMessage())));
            return 1;
        }
    }

    private static void triage(Ticket ticket, Report report) throws IOException {
        try (var service = new LocalServer(new ScoringService(SEED, Duration.ofMillis(30)))) {
            var flow = new TicketTriageFlow(new TicketTriage(new SupportApi(service.uri())));
            report.worstCase(flow.plan());
            TicketTriageFlow.Result result = flow.tryRun(ticket);
            report.result(result);
            if (!result.succeeded()) {
                throw result.failure().orElseThrow();
            }
        }
    }
}
