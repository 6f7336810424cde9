package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.Ability;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Reason;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The kinds of thing that a loop can walk. */
abstract class ItemSourceCases extends Cases {
    @SuppressWarnings("ArrayRecordComponent")
    record Sources(int[] numbers, String[] words, Map<String, Integer> stock, Set<String> tags) {}

    @Workflow(input = Sources.class)
    record Kinds() {
        @Step
        @Loop(items = "numbers", max = 3)
        int squares(int number) {
            return number * number;
        }

        @Step
        @Loop(items = "words", max = 2)
        int lengths(String word) {
            return word.length();
        }

        @Step
        @Loop(items = "stock", max = 2)
        String lines(Map.Entry<String, Integer> entry) {
            return entry.getKey() + "=" + entry.getValue();
        }

        @Step
        @Loop(items = "tags", max = 2)
        void tagged(String tag) {}
    }

    @Test
    void arraysMapsAndSetsAreWalked() {
        var sources =
                new Sources(new int[] {1, 2, 3}, new String[] {"a", "bb"}, Map.of("x", 1, "y", 2), Set.of("s", "t"));

        var result = flow(ItemSourceCases_KindsFlow::new, new Kinds()).run(sources);

        assertThat(result.squares().values()).containsExactly(1, 4, 9).inOrder();
        assertThat(result.lengths().values()).containsExactly(1, 2).inOrder();
        assertThat(result.lines().values()).containsExactly("x=1", "y=2");
        assertThat(result.tagged().results().stream().map(ItemResult::item)).containsExactly("s", "t");
    }

    @Test
    void anArrayOverTheLimitIsRefused() {
        var sources = new Sources(new int[4], new String[0], Map.of(), Set.of());

        var result = flow(ItemSourceCases_KindsFlow::new, new Kinds()).run(sources);

        assertFailed(result.squares(), Reason.TOO_MANY_ITEMS);
    }

    @Test
    void aMapOverTheLimitIsRefusedWithItsSize() {
        var sources = new Sources(new int[0], new String[0], Map.of("x", 1, "y", 2, "z", 3), Set.of());

        var result = flow(ItemSourceCases_KindsFlow::new, new Kinds()).run(sources);

        assertThat(errorOf(result.lines())).contains("has 3 items");
    }

    /** The items are made on the way down a path, so that a host need not store a stream. */
    record Feed(String name, int size) {
        static final Map<String, List<String>> EVENTS = new ConcurrentHashMap<>();

        Stream<String> stream() {
            List<String> events = EVENTS.computeIfAbsent(name, key -> new CopyOnWriteArrayList<>());
            return Stream.iterate(0, i -> i + 1)
                    .limit(Math.abs(size))
                    .map(i -> {
                        if (size < 0 && i == 1) {
                            throw new IllegalStateException("broken feed");
                        }
                        events.add("read");
                        return "i" + i;
                    })
                    .onClose(() -> events.add("close"));
        }

        Iterable<String> iterable() {
            return () -> stream().iterator();
        }

        List<String> takeEvents() {
            return EVENTS.remove(name);
        }
    }

    record Source(Feed feed) {}

    @Workflow(input = Source.class)
    record Streaming(Service service) {
        @Step
        @Loop(items = "feed.stream", max = 3)
        String done(String item, Feed feed) throws Exception {
            Feed.EVENTS.get(feed.name()).add("call");
            return service.call(item);
        }
    }

    private LoopResult<String, String> stream(Feed feed) {
        return flow(ItemSourceCases_StreamingFlow::new, new Streaming(service))
                .run(new Source(feed))
                .done();
    }

    @Test
    void aStreamIsCopiedAndClosedBeforeTheFirstCall() {
        Feed feed = new Feed(newId(), 2);

        assertThat(stream(feed).values()).containsExactly("I0", "I1").inOrder();
        assertThat(feed.takeEvents())
                .containsExactly("read", "read", "close", "call", "call")
                .inOrder();
    }

    @Test
    void anEndlessStreamIsReadOnePastTheLimitAndClosed() {
        Feed feed = new Feed(newId(), Integer.MAX_VALUE);

        assertFailed(stream(feed), Reason.TOO_MANY_ITEMS);
        assertThat(feed.takeEvents())
                .containsExactly("read", "read", "read", "read", "close")
                .inOrder();
    }

    @Test
    void aStreamThatThrowsFailsTheStepAndIsClosed() {
        Feed feed = new Feed(newId(), -3);

        var done = stream(feed);

        assertFailed(done, Reason.BAD_KEY);
        assertThat(text(rootCause(done.error().orElseThrow()))).isEqualTo("IllegalStateException: broken feed");
        assertThat(feed.takeEvents()).containsExactly("read", "close").inOrder();
    }

    @Workflow(input = Source.class)
    record Iterating() {
        @Step
        @Loop(items = "feed.iterable", max = 3)
        String done(String item) {
            return item;
        }
    }

    @Test
    void anEndlessIterableIsReadOnePastTheLimit() {
        Feed feed = new Feed(newId(), Integer.MAX_VALUE);

        var result = flow(ItemSourceCases_IteratingFlow::new, new Iterating()).run(new Source(feed));

        assertFailed(result.done(), Reason.TOO_MANY_ITEMS);
        assertThat(feed.takeEvents().size()).isAtMost(4);
    }

    record Lazy() {
        @Step
        Stream<String> source() {
            return Stream.of("a", "b");
        }

        @Step
        @Loop(items = "source")
        String twice(String item) {
            return item + item;
        }
    }

    @Test
    void aStepMayReturnTheStreamToWalk() {
        needs(Ability.LAZY_KEYS);

        var result = flow(ItemSourceCases_LazyFlow::new, new Lazy()).run();

        assertThat(result.twice().values()).containsExactly("aa", "bb").inOrder();
    }
}
