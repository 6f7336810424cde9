package letters;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;

/** Names with other alphabets and with dollars, and text that tries to leave its string or comment. */
@Workflow(input = Letters.In$put.class)
public interface Letters {
    record In$put(List<String> größen, String $L, String 名前) {}

    @Step("übersetzt")
    @Loop(items = " größen ")
    @RateLimit(value = " 10 / S ", name = "*/ \" \\u002a\\u002f \n $T {@code <b> & \0 \u202e")
    String ıstanbul$(String wort, String $L);

    @Step(parallel = "*/ class X {} /* @deprecated\r\n")
    String 挨拶(String 名前, List<String> übersetzt);

    @Step
    String 𐐨(String 挨拶);
}
