package dev.stepwell.samples.spring;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The whole application on a free port, with a bank of the test's choice. */
final class Server implements AutoCloseable {
    private final HttpClient http = HttpClient.newHttpClient();
    private final ConfigurableApplicationContext context;

    Server(String database, Bank bank) {
        context = new SpringApplicationBuilder(PayoutApplication.class)
                .initializers((GenericApplicationContext beans) ->
                        beans.registerBean("bank", Bank.class, () -> bank, bean -> bean.setPrimary(true)))
                .run(
                        "--server.port=0",
                        "--spring.datasource.url=" + database,
                        "--spring.main.banner-mode=off",
                        "--logging.level.root=error");
    }

    /** Asks for 100 cents to be paid to each account, and returns the status. */
    int put(String id, String... accounts) throws IOException, InterruptedException {
        String batch = Stream.of(accounts)
                .map(account -> "{\"account\": \"" + account + "\", \"cents\": 100}")
                .collect(Collectors.joining(",", "{\"payments\": [", "]}"));
        return send(request(id)
                        .header("Content-Type", "application/json")
                        .PUT(HttpRequest.BodyPublishers.ofString(batch)))
                .statusCode();
    }

    HttpResponse<String> get(String id) throws IOException, InterruptedException {
        return send(request(id));
    }

    JsonNode awaitEnd(String id) throws IOException, InterruptedException {
        while (true) {
            JsonNode report = JsonMapper.shared().readTree(get(id).body());
            if (!report.at("/run/state").asString().equals("UNFINISHED")) {
                return report;
            }
            Thread.sleep(20);
        }
    }

    List<String> ledger() {
        return context.getBean(JdbcClient.class)
                .sql("SELECT account FROM ledger")
                .query(String.class)
                .list();
    }

    @Override
    public void close() {
        context.close();
    }

    private HttpRequest.Builder request(String id) {
        String port = context.getEnvironment().getProperty("local.server.port");
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/payouts/" + id));
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
