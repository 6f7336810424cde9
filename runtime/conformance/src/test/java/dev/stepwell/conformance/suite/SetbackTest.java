package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.LocalHarness;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/**
 * A listener for setbacks leaves the engine's short cuts on, and a full listener turns them off. Under the same seeded
 * failures and interrupts, the two must make the same calls, end alike and hear of the same setbacks.
 */
class SetbackTest {
    private static final Items ITEMS = Items.count(4);

    private record Trace(String end, List<String> calls, List<Duration> waits, List<String> setbacks) {}

    private static void assertAlike(BiFunction<Service, RunOptions, Object> run) {
        int heard = 0;
        for (int seed = 0; seed < 100; seed++) {
            Trace quick = trace(run, seed, FlowListener::ofSetbacks);
            assertWithMessage("with seed %s", seed).that(quick).isEqualTo(trace(run, seed, events -> events::accept));
            heard += quick.setbacks().size();
        }
        assertThat(heard).isGreaterThan(50);
    }

    private static Trace trace(
            BiFunction<Service, RunOptions, Object> run, int seed, Function<Consumer<FlowEvent>, FlowListener> listen) {
        LocalHarness harness = new LocalHarness();
        Service service = new Service(harness);
        SplittableRandom random = new SplittableRandom(seed);
        service.onOthers(number -> {
            int roll = random.nextInt(40);
            if (roll == 0) {
                Thread.currentThread().interrupt();
            } else if (roll < 18) {
                throw roll == 1 ? new InterruptedException() : new IOException("#" + number);
            }
        });
        Events events = new Events();
        FlowListener listener = listen.apply(events::on);
        RunOptions options = RunOptions.builder()
                .clock(harness.clock())
                .seed(seed)
                .listener(listener)
                .build();
        String end;
        try {
            end = String.valueOf(run.apply(service, options));
        } catch (FlowException e) {
            end = e.getMessage();
        }
        List<String> setbacks =
                events.all().stream().filter(SetbackTest::isSetback).toList();
        return new Trace(end + " " + Thread.interrupted(), service.calls(), harness.waits(), setbacks);
    }

    private static boolean isSetback(String line) {
        return line.matches("\\w+Ended \\S+ (FAILED|CANCELLED).*|Waiting \\S+ RETRY .*|FellBack .*");
    }

    @Test
    void itHearsOfNothingElse() {
        Events events = new Events();
        LocalHarness harness = new LocalHarness();
        Service service = new Service(harness);
        service.failFirst(1, "b");
        RunOptions options = RunOptions.builder()
                .clock(harness.clock())
                .listener(FlowListener.ofSetbacks(events::on))
                .build();

        new RetryCases_PerItemFlow(new RetryCases.PerItem(service), options).run(Items.of("a", "b", "c"));
        new UntilCases_PollingFlow(new UntilCases.Polling(service), options).run(new UntilCases.Job(3));

        assertThat(events.all())
                .containsExactly("AttemptEnded done[1]#1 FAILED", "Waiting done[1]#1 RETRY PT1S")
                .inOrder();
    }

    @Test
    void aCall() {
        assertAlike((service, options) -> new RetryCases_TwiceFlow(new RetryCases.Twice(service), options).tryRun());
    }

    @Test
    void aNodeAlone() {
        assertAlike((service, options) ->
                new RetryCases_TwiceFlow.AnswerNode(new RetryCases.Twice(service), options).run());
    }

    @Test
    void aFallback() {
        assertAlike(
                (service, options) -> new FallbackCases_SingleFlow(new FallbackCases.Single(service), options).run());
    }

    @Test
    void aLoop() {
        assertAlike((service, options) -> new RetryCases_PerItemFlow(new RetryCases.PerItem(service), options)
                .tryRun(ITEMS)
                .done()
                .results());
    }

    @Test
    void aLoopThatTakesItsPreviousValue() {
        assertAlike((service, options) -> new LoopCases_FoldingFlow(new LoopCases.Folding(service), options)
                .run(ITEMS)
                .values());
    }

    @Test
    void aLoopWithHelpersAndUndos() {
        assertAlike((service, options) ->
                new FailureCases_GuardedFlow(new FailureCases.Guarded(service), options).tryRun(Items.count(3)));
    }

    @Test
    void aPoll() {
        assertAlike((service, options) -> new UntilCases_PagingFlow(new UntilCases.Paging(service), options)
                .tryRun()
                .pages()
                .values());
    }

    @Test
    void aPollThatPauses() {
        assertAlike((service, options) ->
                new UntilCases_PollingFlow(new UntilCases.Polling(service), options).run(new UntilCases.Job(3)));
    }

    @Test
    void aSubflow() {
        assertAlike((service, options) -> new SubflowCases_BodyFlow(
                        new SubflowCases.Body(service),
                        new SubflowCases_ChildFlow(new SubflowCases.Child(service)),
                        options)
                .run(ITEMS));
    }
}
