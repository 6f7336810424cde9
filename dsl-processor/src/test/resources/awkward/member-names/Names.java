package names;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Keys and steps named like the members and variables of generated code, and like Java's own words. */
@Workflow(input = Names.In.class)
public interface Names {
    record In(String steps, String call, String error, String e, String cause, String keys, String java, String options) {}

    @Step
    int run(String steps);

    @Step
    int input(String call);

    @Step
    int result(String error);

    @Step(parallel = "g")
    int branch(String e);

    @Step(parallel = "g")
    int wiring(String keys, String options);

    @Step
    @Retry(when = "again")
    int plan(String cause);

    boolean again(IOException io);

    @Step("notify")
    int first(String java);

    @Step
    int notify_();

    @Step("class")
    int second();

    @Step("failure")
    int third(int notify, int notify_, @Key("class") int type);

    @Step
    int succeeded();

    @Step
    int runId();

    @Step("toString")
    int yield();

    @Step("_")
    int Duration(int toString, int succeeded);

    @Step("NotRun")
    @Timeout("1s")
    int StepPolicy(@Key("_") int blank);

    @Step("yield")
    int POLICY(int NotRun);

    static Object use(NamesFlow.Result result) {
        return List.of(result.notify_(), result.notify__(), result.class_(), result.failure_(), result.runId_());
    }
}
