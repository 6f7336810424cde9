package broken;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Until;
import java.time.Duration;
import java.util.Optional;

interface Subjects {
    interface Coded {}

    interface Hints {
        boolean bad(int value);

        @Step
        @Retry(retryAfter = "nothing")
        int ofErrors();

        Optional<Duration> nothing(); // expect: bad-subject

        @Step
        @Retry(whenResult = "bad", retryAfter = "nothingAgain")
        int ofValues();

        Optional<Duration> nothingAgain(); // expect: bad-subject

        @Step
        @Retry(retryAfter = "text")
        int neitherOfErrors();

        Optional<Duration> text(String text); // expect: bad-subject

        @Step
        @Retry(whenResult = "bad", retryAfter = "textAgain")
        int neitherOfValues();

        Optional<Duration> textAgain(String text); // expect: bad-subject

        @Step
        @Retry(when = "generic")
        int cannotBeMatched();

        boolean generic(Comparable<String> error); // expect: bad-subject
    }

    interface Fallbacks {
        @Step
        @Fallback("nothing")
        int number();

        void nothing(Exception error); // expect: bad-return

        @Step
        @Fallback("coded")
        int byInterface();

        int coded(Coded error); // expect: bad-subject
    }

    interface InDoubt {
        @Step
        @Subflow(String.class) // expect: bad-subflow
        @Until("done")
        @Retry(whenResult = "none")
        void child();

        boolean done(long anything);

        boolean none();
    }
}
