package shapes;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.StepResult;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;

/** Arrays, wildcards, primitives, raw types, inner classes of generic classes and paths through all kinds of member. */
@Workflow(input = Shapes.In.class)
public interface Shapes {
    class Box<T> {
        public final List<T> field = List.of();

        public T getContent() {
            return null;
        }

        public boolean isOpen() throws IOException {
            return true;
        }

        public class Lid {}
    }

    interface Named {
        CharSequence name();
    }

    interface Person extends Named {
        @Override
        String name();
    }

    @SuppressWarnings("rawtypes")
    record In(
            int[] numbers,
            String[][] grid,
            List<String>[] lists,
            Set<? extends Number> bounded,
            List<? super Integer> lower,
            Map<String, ? extends List<?>> map,
            Box<? extends List<? extends Person>> box,
            Box<String>.Lid lid,
            Person person,
            Iterable<Character> letters,
            Stream<byte[]> chunks,
            List raw,
            Short small) {}

    @Step
    @Loop(items = "numbers")
    long[] widen(long number, double small);

    @Step
    @Loop(items = "grid")
    int rows(String... row);

    @Step
    @Loop(items = "lists")
    List<?>[] lists2(Collection<String> list);

    @Step
    @Loop(items = "bounded")
    List<? extends Number> sum(Number number, List<? super Integer> lower);

    @Step
    @Loop(items = "lower")
    void anything(Object item);

    @Step
    @Loop(items = "map")
    char entries(Map.Entry<String, ? extends List<?>> entry);

    @Step
    @Loop(items = "box.content")
    Box<String>.Lid people(Named one, Box<String>.Lid lid, @Key("person.name") String name, @Key("box.open") Object open);

    @Step
    @Loop(items = "box.field")
    CompletableFuture<? extends Number> fields(List<? extends Named> list, @Key("numbers") Serializable all);

    @Step
    @Loop(items = "letters", from = "small")
    long total(int letter, @Previous double before);

    @Step
    @Loop(items = "chunks")
    @Fallback("none")
    long sizes(byte[] chunk);

    CompletionStage<Integer> none(Throwable error);

    @Step
    @Loop(items = "raw")
    CompletionStage<Void> untyped(Object item, @Key("raw") List<String> strings);

    @Step
    Object both(List<Long> sizes, @Key("sizes") StepResult how, @Key("sizes.empty") boolean empty);

    @Step
    Stream<String> lines();

    @Step
    @Loop(items = "lines")
    Optional<String> line(String text, @Previous Optional<Optional<String>> last);
}
