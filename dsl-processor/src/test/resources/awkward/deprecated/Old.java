package old;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;

/** The generated class adds no warning to those that the user has dealt with. */
@Workflow(input = Old.In.class)
@SuppressWarnings("removal")
public interface Old {
    record In(String id, Legacy legacy) {
        @Deprecated
        @Override
        public String id() {
            return id;
        }
    }

    @Deprecated
    class Legacy {
        @Deprecated
        public int size;
    }

    @Deprecated(forRemoval = true)
    class Gone extends Exception {
        private static final long serialVersionUID = 1;
    }

    @Deprecated
    @Step
    @Retry(on = Gone.class, when = "again")
    Legacy old(String id, @Key("legacy.size") int size);

    @Deprecated
    boolean again(Gone gone);

    @Deprecated
    @Workflow
    interface Child {
        @Step
        int one();
    }

    interface Parent {
        @Step
        @Subflow(Child.class)
        void child();
    }

    interface OnlyAMethod {
        @Deprecated
        @Step
        int one();
    }

    interface Sized {
        @Deprecated
        int size();
    }

    interface OnlyAGetter {
        @Step
        Sized sized();

        @Step
        int one(@Key("sized.size") int size);
    }

    record Renamed(String id) {
        @Deprecated
        @Override
        public String id() {
            return id;
        }
    }

    @Workflow(input = Renamed.class)
    interface OnlyAComponent {
        @Step
        int one(String id);
    }
}
