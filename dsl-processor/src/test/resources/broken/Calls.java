package broken;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;

interface Calls {
    record In(List<String> words) {}

    @Workflow(input = In.class, maxCalls = 34) // expect: too-many-calls
    interface LargeBudget {
        @Step
        @Loop(items = "words", max = 10)
        @Retry(budget = "25")
        int count(String word);
    }

    @Workflow(maxCalls = 9) // expect: too-many-calls
    interface AllShown {
        @Step void s1();
        @Step void s2();
        @Step void s3();
        @Step void s4();
        @Step void s5();
        @Step void s6();
        @Step void s7();
        @Step void s8();
        @Step void s9();
        @Step void s10();
    }

    @Workflow(maxCalls = 9) // expect: too-many-calls
    interface SomeLeftOut {
        @Step void s1();
        @Step void s2();
        @Step void s3();
        @Step void s4();
        @Step void s5();
        @Step void s6();
        @Step void s7();
        @Step void s8();
        @Step void s9();
        @Step void s10();
        @Step void s11();
        @Step void s12();
    }
}
