package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Retries on a value, waits as long as the service asks, and shares one retry budget between all items. */
@Workflow(input = Answering.Survey.class)
public record Answering(Api<String, Answer> model) {
    public record Survey(List<String> questions) {}

    @Step("answers")
    @Loop(items = "questions", max = 500)
    @Retry(
            max = 3,
            backoff = @Backoff(initial = "500ms", max = "30s"),
            whenResult = "throttled",
            retryAfter = "askedFor",
            budget = "10%")
    Answer ask(String question) throws Exception {
        return model.call(question);
    }

    boolean throttled(Answer answer) {
        return answer.status() == 429;
    }

    Optional<Duration> askedFor(Answer answer) {
        return answer.retryAfter();
    }
}
