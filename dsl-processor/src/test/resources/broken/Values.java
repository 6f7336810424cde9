package broken;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

interface Values {
    record In(List<String> words) {}

    @Workflow(
            input = In.class,
            maxCalls = 0, // expect: bad-bound
            deadline = "soon\u001b[2J") // expect: bad-duration
    interface Bounds {
        @Step
        @Timeout("500") // expect: bad-duration
        @RateLimit("10 per second") // expect: bad-rate
        @CircuitBreaker(failures = 0, coolDown = "0s") // expect: bad-bound bad-bound
        int guarded();

        @Step
        @Loop(items = "words", max = 0, concurrency = -1) // expect: bad-bound bad-bound
        int none(String word);

        @Step
        @Loop(items = "words", concurrency = 10_000)
        int widest(String word);

        @Step
        @Loop(items = "words", concurrency = 10_001) // expect: bad-bound
        int tooWide(String word);

        @Step
        @Loop(items = "words", tolerate = "some") // expect: bad-share
        int share(String word);

        @Step
        @Loop(items = "words", tolerate = "150%") // expect: bad-bound
        int tooMuch(String word, List<Integer> share);

        @Step
        int eitherRead(Optional<String> tooMuch);

        @Step
        @Retry(max = -1, backoff = @Backoff(initial = "1 fortnight", multiplier = 0.5)) // expect: bad-bound bad-duration bad-bound
        int backoff();

        @Step
        @Retry(backoff = @Backoff(initial = "2m")) // expect: bad-bound
        int aboveTheCap();

        @Step
        @Retry(budget = "5") // expect: no-effect
        int noLoop();

        @Step
        @Retry(on = {IllegalStateException.class, FileNotFoundException.class}, abortOn = IOException.class) // expect: bad-filter
        int filters();

        @Step
        @Until(value = "done", every = "5s", upTo = "1s") // expect: bad-bound
        int shrinking();

        @Step
        @Until(value = "done", upTo = "1s") // expect: no-effect
        int noPause();

        boolean done(int value);
    }

    interface Undos {
        @Step
        @Undo("refund")
        int charge();

        @Retry(whenResult = "bad", budget = "1") // expect: conflict no-effect
        int refund(int amount);

        boolean bad(int value);
    }

    interface Groups {
        @Step(parallel = "g")
        int one();

        @Step(parallel = "g")
        int two(int one); // expect: bad-group

        @Step
        int between();

        @Step(parallel = "g") // expect: bad-group
        int three(int two);

        boolean yes();

        @Step(when = "yes", parallel = "h") // expect: conflict
        int first();

        @Step(unless = "yes", parallel = "h")
        int second();

        @Step(when = "yes")
        int third();

        @Step(unless = "yes", always = true) // expect: conflict
        int fourth();
    }
}
