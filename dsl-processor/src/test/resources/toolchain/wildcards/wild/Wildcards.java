package wild;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Wildcards that reach a step through supertypes and members, where compilers model them differently. */
@Workflow(input = Wildcards.In.class)
public class Wildcards {
    interface Box<T extends Number> extends Iterable<T> {
        T first();

        T[] all();

        List<T> row();

        List<List<T>> rows();

        List<? extends T> some();

        Consumer<? super T> sink();
    }

    abstract static class Table<T> extends ArrayList<List<T>> {
        private static final long serialVersionUID = 1;
    }

    static class Outer<T> {
        class Inner {
            T value;
        }

        Inner inner;
    }

    record In(
            Box<?> any,
            Box<? extends Integer> ints,
            Box<Long> longs,
            Table<? extends CharSequence> table,
            Map<? extends CharSequence, ? super Integer> map,
            List<? super String> lower,
            Outer<String> outer) {}

    @Step
    void members(
            @Key("any.first") Number first,
            @Key("ints.first") int unboxed,
            @Key("ints.all") Integer[] all,
            @Key("any.row") List<? extends Number> row,
            @Key("ints.rows") List<? extends List<? extends Integer>> rows,
            @Key("longs.rows") List<List<Long>> exactRows,
            @Key("ints.some") List<? extends Integer> some,
            @Key("longs.sink") Consumer<? super Long> sink,
            @Key("outer.inner.value") String value) {}

    @Step
    @Loop(items = "any")
    void bounded(Number item) {}

    @Step
    @Loop(items = "ints.rows")
    void nested(List<? extends Number> item) {}

    @Step
    @Loop(items = "table")
    void inherited(List<? extends CharSequence> item) {}

    @Step
    @Loop(items = "map")
    void entries(Map.Entry<? extends CharSequence, ?> item) {}

    @Step
    @Loop(items = "lower")
    void objects(Object item) {}

    @Step
    CompletableFuture<? extends List<? extends Number>> later() {
        return CompletableFuture.completedFuture(List.of(1));
    }
}
