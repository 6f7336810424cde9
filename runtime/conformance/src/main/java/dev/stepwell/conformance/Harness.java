package dev.stepwell.conformance;

import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How the suite drives one host. Each case gets a harness of its own, and closes it. */
public interface Harness extends AutoCloseable {
    /**
     * Builds a flow and makes it ready to run. A case may deploy several flows, also of one class; it never returns to
     * an earlier flow of the same class.
     *
     * @param options what the case needs, to which the host adds its own
     * @param flow the generated constructor, with the steps already bound
     */
    <I, R extends FlowResult> Deployment<I, R> deploy(
            RunOptions.Builder options, Function<RunOptions, AbstractFlow<I, ?, R>> flow);

    /** Returns the waits above zero that retries, polls and limiters have begun, oldest first. */
    List<Duration> waits();

    /** Lets time pass, within a step or between runs. Within a step it must end when the thread is interrupted. */
    void sleep(Duration duration) throws InterruptedException;

    /** Returns why this host lacks an ability, if it does. Cases that need it are skipped with this reason. */
    default Optional<String> whyNot(Ability ability) {
        return Optional.empty();
    }

    @Override
    default void close() {}

    /** One flow object on a host. Run ids are unique, and the input is null if the workflow has none. */
    interface Deployment<I, R> {
        /** Starts a run. */
        Started<R> start(String runId, @Nullable I input);

        /** Runs to the end. A step's failure is in the result. */
        default R run(String runId, @Nullable I input) {
            return start(runId, input).result().get();
        }
    }

    /**
     * A run under way.
     *
     * @param cancel asks it to stop
     * @param result waits until its calls and undos have ended
     */
    record Started<R>(Runnable cancel, Supplier<R> result) {}
}
