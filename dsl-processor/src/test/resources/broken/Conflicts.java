package broken;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.util.List;
import java.util.Optional;

@Workflow(input = Conflicts.In.class)
interface Conflicts {
    record In(List<String> words) {}

    boolean yes();

    boolean done(int value);

    int zero(Exception error);

    void forget(int value);

    @Step
    @Loop(items = "words")
    @Until("done") // expect: conflict
    int twoLoops(String word);

    @Step
    int eitherShape(int twoLoops);

    @Step
    @Loop(items = "words", concurrency = 2) // expect: conflict
    int folded(String word, @Previous Optional<Integer> sum);

    @Step
    @Loop(items = "words", concurrency = 2, until = "done") // expect: conflict
    int searched(String word);

    @Step
    @Until("done")
    @Fallback("zero") // expect: conflict
    @Undo("forget") // expect: conflict
    int polled();

    @Step(always = true)
    @Undo("forget") // expect: conflict
    int last();

    @Step(when = "yes", unless = "yes") // expect: conflict
    int twoConditions();

    @Step(always = true, parallel = "g") // expect: conflict
    int grouped();

    @Nodes
    interface Alone {
        @Step(always = true) // expect: conflict
        int last();

        @Step(parallel = "g") // expect: conflict
        int grouped();
    }
}
