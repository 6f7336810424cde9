package dev.stepwell.samples.quickstart;

import dev.stepwell.samples.http.TextClient;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;

/** The client of the {@link ScoringService}. It knows nothing of retries. */
public final class SupportApi {
    private final TextClient http;

    public SupportApi(URI service) {
        http = new TextClient(service);
    }

    public Sentiment score(String comment) throws IOException, InterruptedException {
        return new Sentiment(Integer.parseInt(http.post("/scores", comment)));
    }

    /** Starts a summary job and returns its id. */
    public String summarize(List<Sentiment> sentiments, String idempotencyKey)
            throws IOException, InterruptedException {
        String scores =
                sentiments.stream().map(sentiment -> sentiment.score() + "\n").collect(Collectors.joining());
        return http.postOnce("/jobs", scores, idempotencyKey);
    }

    public Job job(String id) throws IOException, InterruptedException {
        String summary = http.get("/jobs/" + id);
        return new Job(!summary.isEmpty(), summary);
    }
}
