package shop;

import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;

/** Shares nothing with the other workflows. */
public class Newsletter {
    @Step
    @Retry(max = 3)
    String issue() {
        return "news";
    }
}
