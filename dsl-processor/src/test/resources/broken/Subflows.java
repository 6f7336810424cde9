package broken;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import java.util.List;

interface Subflows {
    record In(List<String> words) {}

    @Workflow(input = In.class)
    interface Child {
        @Step
        @Loop(items = "words", max = 10)
        @RateLimit(value = "10/s", name = "api")
        @Undo("forget")
        int count(String word);

        void forget(int value);
    }

    interface Silent {
        @Step
        void nothing();
    }

    interface Broken {
        @Step
        int one(int missing); // expect: unknown-key
    }

    interface Between {
        @Step
        @Subflow(Broken.class)
        void broken();
    }

    interface Parent {
        @Step
        @Subflow(String.class) // expect: bad-subflow
        String notAWorkflow();

        @Step
        @Subflow(Child.class)
        String wrongInput(); // expect: bad-return

        @Step
        @Subflow(Silent.class)
        In noInput(); // expect: bad-return

        @Step
        @Subflow(Child.class)
        @Retry // expect: conflict
        In retried();

        @Step
        @RateLimit(value = "20/s", name = "api") // expect: limiter-mismatch
        int faster(String noInput); // expect: void-key

        @Step
        @Subflow(Between.class)
        void between();

        @Step
        int repeatsNoMistake(int between, long notAWorkflow);
    }

    interface Itself {
        @Step
        @Subflow(Itself.class) // expect: recursive-subflow
        void again();
    }

    interface Ping {
        @Step
        @Subflow(Pong.class)
        void pong();
    }

    interface Pong {
        @Step
        @Subflow(Ping.class) // expect: recursive-subflow
        void ping();
    }

    @Workflow(input = In.class)
    interface Two {
        @Step
        @Loop(items = "words", max = 10)
        @Subflow(Child.class)
        In each(String word);
    }

    @Workflow(input = In.class, maxCalls = 1_000) // expect: too-many-calls
    interface Three {
        @Step
        @Loop(items = "words", max = 10) // expect: deep-loops
        @Subflow(Two.class)
        @SuppressWarnings("unchecked")
        In each(String word);

        @Step
        @Loop(items = "words", max = 2)
        @Subflow(Two.class)
        @SuppressWarnings("deep-loops")
        In meant(String word);

        @Step
        @Loop(items = "words", max = 500)
        @Retry(budget = "10%")
        int budgeted(String word);

        @Step
        @Loop(items = "words", max = 100)
        @Retry
        int retried(String word);

        @Step
        int once();
    }

    interface First {
        @Step @Subflow(Second.class) void second(); // expect: recursive-subflow
    }

    interface Second {
        @Step @Subflow(Third.class) void third();
    }

    interface Third {
        @Step @Subflow(Second.class) void second(); // expect: recursive-subflow
        @Step @Subflow(First.class) void first();
        @Step @Subflow(int.class) void number(); // expect: bad-subflow
    }

    /** Compiles only if the class of a recursive workflow takes its child. */
    default Object useTheStub(Itself steps, Subflows_ItselfFlow child) {
        return new Subflows_ItselfFlow(steps, child);
    }
}
