package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;

/** Has a text shortened while it is too long, and settles for the third try. */
@Workflow(input = Shortening.Draft.class)
public record Shortening(Api<String, String> editor) {
    public record Draft(String draft, int limit) {}

    @Step("text")
    @While(value = "tooLong", from = "draft", max = 3, onMax = OnMax.CONTINUE)
    String shorten(@Previous String latest) throws Exception {
        return editor.call(latest);
    }

    boolean tooLong(String latest, int limit) {
        return latest.length() > limit;
    }
}
