package partial;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import java.util.List;

/** A child's output is a full read, so its parent's value is one too. */
@Workflow(input = Partial.In.class)
public interface Partial {
    record In(List<String> words) {}

    @Workflow(input = In.class)
    interface Tolerant {
        @Step
        @Loop(items = "words", tolerate = "100%")
        int size(String word);
    }

    @Step
    @Subflow(Tolerant.class)
    In sizes(List<String> words);

    @Step
    int plainly(LoopResult<String, Integer> sizes, @Key("sizes") Outcome<LoopResult<String, Integer>> inFull);

    @Step
    @Loop(items = "sizes.values")
    void each(int size);
}
