package broken;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;
import java.util.concurrent.CompletionStage;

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

    static class Box<T> {
        abstract class Inner { // expect: bad-workflow
            @Step
            abstract int one();
        }

        abstract static class Nested {
            @Step
            abstract int one();
        }
    }

    private interface Marked {}

    record Open() implements Marked {}

    record Holder(Open open) {}

    interface ReadsAPathAsASecret {
        @Step
        Holder holder();

        @Step
        int read(@Key("holder.open") Marked open); // expect: hidden-type
    }

    interface Base {
        int read(Open open);
    }

    interface MustCastToASecret extends Base {
        @Step
        Open open();

        @Step
        int read(Marked open); // expect: hidden-type
    }

    interface GenericStage {
        @Step
        <T> CompletionStage<List<T>> all(); // expect: bad-method

        @Step
        int count(String all); // expect: type-mismatch
    }
}
