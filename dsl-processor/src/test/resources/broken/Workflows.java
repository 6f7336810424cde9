package broken;

import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;

class Workflows {
    @Workflow
    interface Empty {} // expect: no-steps

    @Workflow(input = String.class) // expect: bad-input
    interface NotARecord {
        @Step
        int one(String text);
    }

    interface Generic<T> { // expect: bad-workflow
        @Step
        T one();

        @Step
        int two(T one);
    }

    private interface Hidden { // expect: bad-workflow
        @Step
        int one();
    }

    enum Constants { // expect: bad-workflow
        ONLY;

        @Step
        int one() {
            return 1;
        }
    }

    @Workflow
    @Nodes // expect: conflict
    interface Both {
        @Step
        int one();
    }

    private record Secret() {}

    interface UsesASecret {
        @Step
        Secret one(); // expect: hidden-type

        @Step
        List<Secret> two(Secret one);
    }

    interface Nodes2 {
        @Step
        int getUrl();

        @Step
        int getURL(); // expect: name-clash
    }

    interface A_B { // expect: name-clash
        @Step
        int one();
    }

    interface A {
        interface B {
            @Step
            int one();
        }
    }
}
