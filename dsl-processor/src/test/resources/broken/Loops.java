package broken;

import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

interface Loops {
    record In(String text, List<String> words, Stream<String> lines, Page first) {}

    record Page(List<String> rows) {}

    @Workflow(input = In.class)
    interface Items {
        @Step
        @Loop(items = "text") // expect: not-iterable
        int letters(char letter);

        @Step
        @Loop(items = "words")
        int noItem(@Index int index); // expect: missing-item

        @Step
        @Loop(items = "words")
        int notFirst(@Index int index, String word); // expect: missing-item

        @Step
        @Loop(items = "") // expect: bad-name
        int blank(String word);

        @Step
        @Loop(items = "lines")
        int once(String line);

        @Step
        @Loop(items = "lines") // expect: stream-reused
        int twice(String line);

        @Step
        long counted(Stream<String> lines); // expect: stream-reused

        @Step
        @Until("last")
        Page page(@Previous Optional<Page> before);

        boolean last(Page fetched);

        @Step
        @Loop(items = "page.rows") // expect: last-page-only
        int rows(String row);
    }

    @Workflow(input = In.class)
    interface Starts {
        boolean more(Page page);

        boolean again();

        @Step
        @While("more") // expect: bad-from
        Page noFrom(@Previous Page page);

        @Step
        @While(value = "again", from = "first") // expect: bad-from
        void nothing();

        @Step
        @While(value = "more", from = "first")
        Page byName(Page first); // expect: bad-from

        @Step
        @While(value = "more", from = "text") // expect: type-mismatch
        Page wrongType(@Previous Page page);

        @Step
        @Until(value = "more", from = "first") // expect: no-effect
        Page unused();

        @Step
        @Until("more")
        Page noStart(@Previous Page page); // expect: bad-parameter
    }

    @Workflow(input = In.class)
    interface Markers {
        @Step
        int noLoop(@Index int index); // expect: bad-parameter

        @Step
        @Loop(items = "words")
        int two(String word, @Index @Key("text") int index); // expect: bad-parameter

        @Step
        @Loop(items = "words")
        int wrongIndex(String word, @Index String index); // expect: type-mismatch

        @Step
        @Loop(items = "words")
        void nothing(String word, @Previous Optional<String> last); // expect: bad-parameter

        @Step(when = "wanted")
        @Loop(items = "words")
        int guarded(String word);

        boolean wanted(String word); // expect: bad-parameter
    }

    class Sources {
        Stream<String> stored = Stream.empty();

        Stream<String> fresh() {
            return Stream.empty();
        }
    }

    record Held(Stream<String> lines) {
        Stream<String> fresh() {
            return Stream.empty();
        }
    }

    interface StreamsOnPaths {
        @Step Sources sources();
        @Step Held held();
        @Step @Loop(items = "sources.stored") void field(String line);
        @Step @Loop(items = "sources.stored") void fieldAgain(String line); // expect: stream-reused
        @Step @Loop(items = "held.lines") void component(String line);
        @Step @Loop(items = "held.lines") void componentAgain(String line); // expect: stream-reused
        @Step @Loop(items = "sources.fresh") void method(String line);
        @Step @Loop(items = "sources.fresh") void methodAgain(String line);
        @Step @Loop(items = "held.fresh") void ofRecord(String line);
        @Step @Loop(items = "held.fresh") void ofRecordAgain(String line);
    }

    @Workflow(input = In.class)
    interface StreamsInPairs {
        boolean yes();

        @Step(when = "yes") @Loop(items = "lines") void either(String line);
        @Step(unless = "yes") @Loop(items = "lines") void or(String line);
        @Step(when = "yes") void neither();
        @Step(unless = "yes") @Loop(items = "lines") void again(String line); // expect: stream-reused
    }

    interface MisspeltPage {
        @Step
        @Until("last")
        Page page(@Previous Optional<Page> before);

        boolean last(Page fetched);

        @Step
        @Loop(items = "page.rws") // expect: unknown-member
        int rows(String row);
    }
}
