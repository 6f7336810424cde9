package types;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;

/** The package has classes named like those of the JDK, of the runtime and of generated code. */
@Workflow(input = Result.class)
public interface Types {
    @Step
    @Loop(items = "texts")
    @Retry(retryAfter = "hint")
    @Timeout("1s")
    List each(java.lang.String text, String own);

    java.util.Optional<java.time.Duration> hint(java.lang.Exception error);

    @Step(optional = true)
    Keys keys(java.util.List<List> each, Duration duration);

    @Step
    Call call(java.util.Optional<Keys> keys, Duration duration);

    @Step
    Outcome outcome(Call call);

    @Step
    Result result(Outcome outcome, Call call);

    @Step
    void done(Result result);

    @Step
    CallNode last();
}
