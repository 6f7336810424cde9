package dev.stepwell.samples.quickstart;

import dev.stepwell.samples.http.LocalServer;
import dev.stepwell.samples.http.Reply;
import dev.stepwell.samples.http.Request;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stands in for a paid, flaky API. The first request or two for a comment may get 503, or 429 with {@code Retry-After},
 * as the seed decides. A comment without words always gets 422.
 */
public final class ScoringService implements LocalServer.Handler {
    private static final Set<String> HAPPY =
            Set.of("excellent", "fast", "fixed", "good", "great", "helpful", "love", "thanks", "works");
    private static final Set<String> UNHAPPY =
            Set.of("angry", "bad", "broken", "crashes", "lost", "refund", "slow", "terrible", "wrong");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final Pattern JOB = Pattern.compile("/jobs/([0-9]+)-([0-9]+)-([0-9]+)");
    private static final int POLLS_PER_JOB = 3;

    private final long seed;
    private final Duration latency;
    private final Map<String, Integer> requests = new ConcurrentHashMap<>();

    /** Makes a service that takes {@code latency} to score a comment. */
    public ScoringService(long seed, Duration latency) {
        this.seed = seed;
        this.latency = latency;
    }

    @Override
    public Reply handle(Request request) throws InterruptedException {
        int number = requests.merge(request.path() + " " + request.body(), 1, Integer::sum);
        return switch (request.path()) {
            case "/scores" -> score(request.body(), number);
            case "/jobs" -> submit(request.body());
            default -> poll(request.path(), number);
        };
    }

    private Reply score(String comment, int number) throws InterruptedException {
        int luck = new SplittableRandom(seed + 31L * comment.hashCode() + number).nextInt(100);
        if (number <= 2 && luck < 25) {
            return luck < 5 ? Reply.tooManyRequests(1) : Reply.unavailable();
        }
        Thread.sleep(latency.toMillis());
        List<String> words = WORD.matcher(comment.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
        if (words.isEmpty()) {
            return Reply.of(422, "no words to score");
        }
        long score = words.stream().filter(HAPPY::contains).count()
                - words.stream().filter(UNHAPPY::contains).count();
        return Reply.ok(String.valueOf(score));
    }

    /** The id holds the job's result, so that a job outlives this process, as a real service's would. */
    private static Reply submit(String scores) {
        int[] counts = new int[3];
        scores.lines().forEach(score -> counts[Integer.signum(Integer.parseInt(score)) + 1]++);
        return Reply.ok(counts[0] + "-" + counts[1] + "-" + counts[2]);
    }

    private static Reply poll(String path, int number) {
        Matcher job = JOB.matcher(path);
        if (!job.matches()) {
            return Reply.notFound();
        }
        return Reply.ok(number < POLLS_PER_JOB ? "" : job.replaceFirst("$1 unhappy, $2 neutral, $3 happy"));
    }
}
