package edges;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import java.util.List;
import java.util.Optional;

/** Workflows just on the legal side of a check. */
interface Edges {
    record In(List<String> words, String start) {}

    @Workflow(input = In.class, maxCalls = 2)
    interface AtTheBound {
        @Step
        @Retry(max = 1, backoff = @Backoff(initial = "5s", multiplier = 1, max = "5s"))
        int twice();
    }

    @Workflow(input = In.class)
    interface Tolerance {
        @Step
        @Loop(items = "words", tolerate = "100%")
        int any(String word);

        @Step
        @Loop(items = "words", tolerate = "0")
        int all(String word);

        @Step
        int sum(List<Integer> all);
    }

    @Workflow(input = In.class)
    interface PreviousValues {
        boolean more(Object value);

        @Step
        @While(value = "more", from = "start")
        String readsAnotherKey(List<String> words);

        @Step
        @While(value = "more", from = "start")
        String wrapped(@Previous Optional<String> last);

        @Step
        Optional<String> seed();

        @Step
        @While(value = "more", from = "seed")
        Optional<String> plain(@Previous Optional<String> last);

        @Step
        @Until("more")
        Optional<String> eitherWay(@Previous Optional<?> last);
    }

    interface BoxedPair {
        boolean yes();

        @Step(value = "size", when = "yes")
        int primitive();

        @Step(value = "size", unless = "yes")
        Integer boxed();

        /** The key may hold the null of the second step, so it is no {@code int}. */
        default boolean isNull(Edges_BoxedPairFlow flow) {
            return flow.run() == null;
        }
    }

    interface Parent {
        @Step
        int one();
    }

    interface Overrides extends Parent {
        @Step
        @Override
        int one();
    }

    @Nodes
    interface Alone {
        @Step
        int beforeItsRoot(@Key("in.start") String start, In in);

        @Step
        int renamedRoot(@Key("in.start") String start, @Key("in") In whole);

        @Step
        @Loop(items = "words")
        int namedLikeKeys(String word, @Index int index, Attempt attempt, @Key("index") String text, @Key("attempt") String other);
    }

    interface Other {
        int one(String text);

        int two(String text, Object more);
    }

    /** Inherits methods that no call of its step could select. */
    @Workflow(input = In.class)
    interface NeedsNoCast extends Other {
        @Step
        int one(String start, List<String> words);
    }

    interface Wide {
        Object value();
    }

    interface Narrow {
        String value();
    }

    interface WideFirst extends Wide, Narrow {}

    interface NarrowFirst extends Narrow, Wide {}

    interface NarrowedGetters {
        @Step
        WideFirst one();

        @Step
        NarrowFirst other();

        @Step
        int read(@Key("one.value") String first, @Key("other.value") String second);
    }

    @Workflow(input = In.class)
    interface OptionalSubjects {
        @Step
        @Undo("forget")
        Optional<String> note();

        void forget(Optional<String> value);

        @Step
        @Undo("refund")
        int charge();

        void refund(Optional<? extends Number> amount);

        /** A void step's undo has no value to take, so this parameter reads a key. */
        @Step
        @Undo("recall")
        void send();

        void recall(Optional<String> note);
    }
}
