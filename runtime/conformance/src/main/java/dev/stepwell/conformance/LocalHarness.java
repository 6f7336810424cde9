package dev.stepwell.conformance;

import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs flows in this process, on a virtual clock. It serves every host that is chosen through {@link RunOptions}. */
public class LocalHarness implements Harness {
    private final VirtualClock clock = new VirtualClock();
    private final Consumer<RunOptions.Builder> host;

    /** Runs flows with no further option. */
    public LocalHarness() {
        this(options -> {});
    }

    /** Runs flows with the options that {@code host} adds, such as a journal. */
    public LocalHarness(Consumer<RunOptions.Builder> host) {
        this.host = host;
    }

    /** Returns the clock of every flow that this deploys. */
    public VirtualClock clock() {
        return clock;
    }

    @Override
    public <I, R extends FlowResult> Deployment<I, R> deploy(
            RunOptions.Builder options, Function<RunOptions, AbstractFlow<I, ?, R>> flow) {
        host.accept(options.clock(clock));
        AbstractFlow<I, ?, R> built = flow.apply(options.build());
        return new Deployment<>() {
            @Override
            public Started<R> start(String runId, @Nullable I input) {
                RunHandle<R> handle = invoke(built, "start", runId, input);
                return new Started<>(handle::cancel, () -> handle.result().join());
            }

            @Override
            public R run(String runId, @Nullable I input) {
                return invoke(built, "tryRun", runId, input);
            }
        };
    }

    @Override
    public List<Duration> waits() {
        return clock.waits();
    }

    @Override
    public void sleep(Duration duration) throws InterruptedException {
        clock.sleep(duration);
    }

    @Override
    public Optional<String> whyNot(Ability ability) {
        RunOptions.Builder options = RunOptions.builder();
        host.accept(options);
        if (options.build().journal().isPresent()) {
            return ability == Ability.LAZY_KEYS ? Optional.of("a journal cannot store a stream") : Optional.empty();
        }
        return ability == Ability.STORED_RUNS ? Optional.of("without a journal nothing is stored") : Optional.empty();
    }

    /** Calls the generated method that users call. Its signature differs from flow to flow, so no interface has it. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T> T invoke(Object flow, String name, String runId, @Nullable Object input) {
        try {
            Method method = input == null
                    ? flow.getClass().getMethod(name, String.class)
                    : flow.getClass().getMethod(name, String.class, input.getClass());
            method.setAccessible(true);
            return (T) (input == null ? method.invoke(flow, runId) : method.invoke(flow, runId, input));
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("not a generated flow: " + flow.getClass(), e);
        }
    }
}
