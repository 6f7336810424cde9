package holders;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.runtime.Outcome;

/** Every kind of class that can hold steps, and classes that mention their own flows. */
public class Holders {
    public record OfRecord(int base) {
        @Step
        int next() {
            return base + 1;
        }
    }

    public interface OfInterface {
        @Step
        default int one() {
            return 1;
        }

        @Step
        static int two(int one) {
            return one + 1;
        }
    }

    protected abstract static class OfAbstract {
        static class Deeper {
            @Step
            protected void nothing() {}
        }

        @Step
        abstract String text();
    }

    class Inner {
        private final Holders_InnerFlow flow = new Holders_InnerFlow(this);

        Holders_InnerFlow.Result again() {
            return flow.tryRun();
        }

        @Step
        int value() {
            return 1;
        }
    }

    static class Overriding extends OfAbstract {
        @Step
        @Override
        String text() {
            return "";
        }
    }

    interface UsesAnotherFlow {
        @Step
        Holders_OfRecordFlow.Result other();

        @Step
        @Subflow(OfAbstract.Deeper.class)
        void deeper();

        @Step
        void after(Outcome<Void> deeper, Holders_OfRecordFlow.Result other);
    }

    interface ParentOfOneThatWaits {
        @Step
        @Subflow(UsesAnotherFlow.class)
        void child();

        @Step
        @Subflow(OfRecord.class)
        void early();

        @Step
        int last(int early);
    }
}
