package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.LocalHarness;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.RepeatResult;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.engine.FlowResult;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A listener that hears everything turns the engine's short cuts off, and one for setbacks leaves most of them on. Under
 * the same seeded failures and interrupts, runs with either and with none must be alike in all that can be seen.
 */
final class Differential {
    private static final int SEEDS = Integer.getInteger("stepwell.seeds", 60);

    private Differential() {}

    private record Trace(List<String> seen, List<String> setbacks) {}

    static void assertAlike(BiFunction<Dice, RunOptions, Object> run) {
        assertAlike(run, true);
    }

    /** A node alone and a run without an id have short cuts that a virtual clock turns off. */
    static void assertAlikeOnTheRealClock(BiFunction<Dice, RunOptions, Object> run) {
        assertAlike(run, false);
    }

    private static void assertAlike(BiFunction<Dice, RunOptions, Object> run, boolean virtual) {
        Set<List<String>> different = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Trace full = trace(run, seed, virtual, (options, events) -> options.listener(events));
            Trace wary = trace(
                    run, seed, virtual, (options, events) -> options.listener(FlowListener.ofSetbacks(events::on)));
            Trace quick = trace(run, seed, virtual, (options, events) -> {});

            assertSame("with no listener", seed, quick.seen(), full.seen());
            assertSame("with a listener for setbacks", seed, wary.seen(), full.seen());
            assertSame("the setbacks", seed, wary.setbacks(), full.setbacks());
            different.add(full.setbacks());
        }
        assertWithMessage("the ways in which runs went wrong")
                .that(different.size())
                .isGreaterThan(3);
    }

    private static void assertSame(String what, int seed, List<String> actual, List<String> expected) {
        assertWithMessage("%s, seed %s", what, seed)
                .that(String.join("\n", actual))
                .isEqualTo(String.join("\n", expected));
    }

    private static Trace trace(
            BiFunction<Dice, RunOptions, Object> run,
            int seed,
            boolean virtual,
            BiConsumer<RunOptions.Builder, FlowListener> listen) {
        LocalHarness harness = new LocalHarness();
        Dice dice = new Dice(new Service(harness), seed);
        Events events = new Events();
        RunOptions.Builder options = RunOptions.builder()
                .clock(virtual ? harness.clock() : FlowClock.system())
                .seed(seed);
        List<String> parents = new ArrayList<>();
        listen.accept(options, event -> {
            if (isSetback(event)) {
                events.on(event);
                if (event instanceof FlowEvent.RunEnded ended) {
                    parents.add("a run ended in " + ended.parent());
                }
            }
        });
        List<String> seen = new ArrayList<>();
        try (Warnings warnings = new Warnings()) {
            try {
                seen.add(describe(run.apply(dice, options.build())));
            } catch (FlowException e) {
                seen.add(describe(e));
            }
            seen.addAll(warnings.messages());
        }
        seen.add("interrupted: " + Thread.interrupted() + ", waits: " + harness.waits());
        seen.addAll(dice.service.calls());
        return new Trace(
                seen, Stream.concat(events.all().stream(), parents.stream()).toList());
    }

    private static boolean isSetback(FlowEvent event) {
        return event instanceof FlowEvent.FellBack
                || (event instanceof FlowEvent.Waiting wait && wait.kind() == FlowEvent.WaitKind.RETRY)
                || (event instanceof FlowEvent.Ended ended
                        && Set.of(Status.FAILED, Status.CANCELLED).contains(ended.status()));
    }

    private static String describe(Object end) {
        if (end instanceof FlowResult result) {
            Stream<String> steps = Stream.of(result.getClass().getDeclaredMethods())
                    .filter(method -> StepResult.class.isAssignableFrom(method.getReturnType()))
                    .sorted(Comparator.comparing(Method::getName))
                    .map(method -> method.getName() + ": " + describe(read(method, result)));
            return describe(result.failure().orElse(null)) + "\n" + steps.collect(Collectors.joining("\n"));
        } else if (end instanceof StepResult step) {
            return List.of(
                            step.status(),
                            step.reason(),
                            step.attempts(),
                            describe(step.error().orElse(null)))
                    + values(step);
        } else if (end instanceof Throwable error) {
            List<?> undos = error instanceof FlowException failure ? failure.undoFailures() : List.of();
            return error + " from " + describe(error.getCause()) + describe(List.of(error.getSuppressed()))
                    + describe(undos);
        }
        return end instanceof List<?> list
                ? list.stream().map(Differential::describe).toList().toString()
                : String.valueOf(end);
    }

    private static String values(StepResult step) {
        if (step instanceof LoopResult<?, ?> loop) {
            return loop.iterations() + " " + describe(loop.values()) + describe(loop.results());
        } else if (step instanceof RepeatResult<?> repeat) {
            return repeat.iterations() + " " + repeat.exitedNormally() + describe(repeat.values());
        }
        return step.succeeded() ? describe(((Outcome<?>) step).value()) : "";
    }

    private static Object read(Method accessor, FlowResult result) {
        try {
            return accessor.invoke(result);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(accessor.toString(), e);
        }
    }
}
