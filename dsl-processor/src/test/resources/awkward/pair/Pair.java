package pair;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;

/** The condition reads a parameter that only the first step of the pair has. */
@Workflow(input = Pair.In.class)
public class Pair {
    public record In(boolean member) {}

    private int asked;

    @Step(value = "price", when = "isMember")
    String memberPrice(@Key("member") boolean flag) {
        return "member";
    }

    @Step(value = "price", unless = "isMember")
    String listPrice() {
        return "list";
    }

    boolean isMember(boolean flag) {
        asked++;
        return flag;
    }

    public static List<Object> run() {
        Pair steps = new Pair();
        PairFlow.ListPriceNode second = new PairFlow.ListPriceNode(steps);
        return List.of(new PairFlow(steps).run(new In(false)), steps.asked, second.run(true), second.run(false));
    }
}
