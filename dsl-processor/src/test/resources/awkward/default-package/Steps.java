import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;

/** No package can qualify these types, so the generated classes of the same names must give way. */
@Workflow(input = Result.class)
public interface Steps {
    @Step
    @Loop(items = "texts")
    @Timeout("1s")
    List each(String text);

    @Step
    Keys keys(java.util.List<List> each, Duration duration);

    @Step
    Result result(Keys keys, Duration duration);
}
