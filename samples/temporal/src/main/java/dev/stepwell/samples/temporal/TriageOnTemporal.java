package dev.stepwell.samples.temporal;

import dev.stepwell.samples.http.LocalServer;
import dev.stepwell.samples.quickstart.Comments;
import dev.stepwell.samples.quickstart.ScoringService;
import dev.stepwell.samples.quickstart.SupportApi;
import dev.stepwell.samples.quickstart.Ticket;
import dev.stepwell.samples.quickstart.TicketTriage;
import dev.stepwell.samples.quickstart.TicketTriageFlow;
import dev.stepwell.temporal.TemporalFlow;
import dev.stepwell.temporal.TemporalHost;
import io.grpc.StatusRuntimeException;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.worker.WorkerFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Is both a worker and a client. A real application would have them in different processes. */
public final class TriageOnTemporal {
    private TriageOnTemporal() {}

    /** Takes the server's address, which by default is that of {@code temporal server start-dev}. */
    public static void main(String[] args) throws IOException {
        String address = args.length > 0 ? args[0].strip() : "127.0.0.1:7233";
        WorkflowServiceStubs service = WorkflowServiceStubs.newServiceStubs(
                WorkflowServiceStubsOptions.newBuilder().setTarget(address).build());
        try {
            service.connect(Duration.ofSeconds(5));
        } catch (StatusRuntimeException e) {
            System.err.println("No Temporal server answers at " + address + ". Start one: temporal server start-dev");
            System.exit(1);
        }
        try {
            System.out.println(triage(WorkflowClient.newInstance(service)));
        } finally {
            service.shutdownNow();
        }
    }

    static String triage(WorkflowClient client) throws IOException {
        TemporalHost host = TemporalHost.of(client, "tickets");
        WorkerFactory factory = WorkerFactory.newInstance(client);
        try (var scoring = new LocalServer(new ScoringService(7, Duration.ofMillis(30)))) {
            SupportApi api = new SupportApi(scoring.uri());
            host.register(factory, new TicketTriageFlow(new TicketTriage(api)));
            factory.start();

            Ticket ticket = new Ticket("ticket-42", Comments.bundled());
            TemporalFlow<Ticket, TicketTriageFlow.Result> triage = host.flow(TicketTriageFlow.class);
            TicketTriageFlow.Result result = triage.run("ticket-42", ticket);
            return "Scored " + result.sentiments().values().size() + " of "
                    + ticket.comments().size() + " comments: "
                    + result.job().value().summary() + "\nSee it with: temporal workflow show --workflow-id "
                    + result.runId();
        } finally {
            factory.shutdownNow();
            factory.awaitTermination(10, TimeUnit.SECONDS);
        }
    }
}
