package broken;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

interface Helpers {
    interface Missing {
        @Step
        @Until("finishd") // expect: unknown-helper
        int poll();

        boolean finished(int value, @Index int index);

        @Step
        @Undo("refnd") // expect: unknown-helper
        int charge();

        @Retry
        void refund(int amount);

        @Step(when = "poll") // expect: bad-method
        int byStep();
    }

    @Retry(when = "nope") // expect: unknown-helper
    interface SharedDefault {
        @Step
        int one();

        @Step
        int two();
    }

    abstract class Base {
        abstract boolean inherited(int value);
    }

    abstract class Declarations extends Base {
        @Step
        private int hidden() { // expect: bad-method
            return 1;
        }

        @Step
        abstract <T> T generic(T hidden); // expect: bad-method

        @Step
        abstract int twice(String generic);

        abstract int twice(); // expect: bad-method

        @Step
        abstract int throwing() throws Throwable; // expect: bad-method

        @Step
        @Until("inherited") // expect: bad-method
        abstract int poll();

        @Step
        abstract Outcome<String> fullRead(); // expect: bad-return

        @Step
        abstract java.util.concurrent.Future<String> future(); // expect: bad-return

        @Step
        abstract int reader(String fullRead);
    }

    interface Parent {
        @Step
        int one();
    }

    interface InheritsAStep extends Parent { // expect: bad-method
        @Step
        int two(int one);
    }

    interface Signatures {
        @Step
        @Until("notBoolean")
        @Retry(when = "noSubject", whenResult = "wrongSubject", retryAfter = "notOptional")
        int poll();

        String notBoolean(int value); // expect: bad-return

        boolean noSubject(); // expect: bad-subject

        boolean wrongSubject(String value); // expect: bad-subject

        Duration notOptional(Exception error); // expect: bad-return

        @Step
        @Fallback("narrow")
        int one();

        int narrow(IOException error); // expect: bad-subject

        @Step
        @Fallback("other")
        int two();

        String other(Exception error, int missing); // expect: bad-return unknown-key

        @Step
        @Retry(retryAfter = "ofValue") // expect: no-effect
        int three();

        Optional<Duration> ofValue(int value);
    }

    interface Strays {
        @Step
        @Until("done")
        int poll();

        @Timeout("1s") // expect: stray-annotation
        boolean done(int value);

        @Loop(items = "poll") // expect: stray-annotation
        @Retry
        int forgotten(@Key("poll") int item);

        int unused(@Index int index); // expect: stray-annotation
    }

    @Retry // expect: stray-annotation
    interface NoStepsAtAll {}

    record In(boolean dry, List<String> names) {}

    @Workflow(input = In.class)
    interface Parameters {
        @Step(unless = "dry") // expect: unknown-helper
        void send();

        @Step
        @Loop(items = "names")
        @Fallback("other")
        String get(String name, @Index int index, int missing); // expect: unknown-key

        String other(Exception error, String item, int name, String index, int missing); // expect: unknown-key type-mismatch type-mismatch
    }

    abstract class HiddenHelper {
        @Step(when = "wanted")
        abstract void send();

        private boolean wanted() { // expect: bad-method
            return true;
        }
    }

    interface TwoSteps {
        @Step
        int second();

        @Step
        int first();
    }

    @Workflow(output = "first")
    interface InheritsAll extends TwoSteps {} // expect: bad-method

    interface Forgotten {
        @Retry // expect: stray-annotation
        String withPolicy();

        String plain();

        @Step
        @Undo("refund")
        int charge(String withPolicy, String plain); // expect: unknown-key

        @Retry
        void refund(int amount);

        @Step
        void readsAnUndo(String refund); // expect: unknown-key
    }
}
