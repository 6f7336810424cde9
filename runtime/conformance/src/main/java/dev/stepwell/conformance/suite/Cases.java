package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.Ability;
import dev.stepwell.conformance.Harness;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RecordedException;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;

/** What all cases share: a host, a scripted service, and assertions that hold on every host. */
@org.junit.jupiter.api.Timeout(2 * Service.PATIENCE_SECONDS)
abstract class Cases {
    final RunOptions.Builder options = RunOptions.builder();
    Harness harness;
    Service service;

    void attach(Harness host) {
        harness = host;
        service = new Service(host);
    }

    @AfterEach
    void closeHarness() {
        int running = service.running();
        harness.close();
        assertWithMessage("calls that outlived their run").that(running).isEqualTo(0);
    }

    /** Skips the case, with the host's reason, if the host lacks an ability. */
    void needs(Ability ability) {
        harness.whyNot(ability).ifPresent(Assumptions::abort);
    }

    <S, I, R extends FlowResult> Flow<I, R> flow(BiFunction<S, RunOptions, AbstractFlow<I, ?, R>> flow, S steps) {
        return flow(built -> flow.apply(steps, built));
    }

    <I, R extends FlowResult> Flow<I, R> flow(Function<RunOptions, AbstractFlow<I, ?, R>> flow) {
        return new Flow<>(harness.deploy(options, flow));
    }

    /** A deployed flow, whose runs get ids of their own. */
    record Flow<I, R>(Harness.Deployment<I, R> deployment) {
        R run() {
            return run(null);
        }

        R run(I input) {
            return deployment.run(newId(), input);
        }

        Harness.Started<R> start(I input) {
            return deployment.start(newId(), input);
        }
    }

    static String newId() {
        return "run-" + UUID.randomUUID();
    }

    /** Starts a run, cancels it once so many calls are blocked, and returns its result. */
    <I, R> R cancelWhenBlocked(int calls, Flow<I, R> flow, I input) throws InterruptedException {
        Harness.Started<R> run = flow.start(input);
        service.awaitBlocked(calls);
        run.cancel().run();
        return run.result().get();
    }

    void assertCalls(String... names) {
        assertThat(service.calls()).containsExactlyElementsIn(names).inOrder();
    }

    void assertWaitsInSeconds(long... seconds) {
        assertThat(harness.waits())
                .containsExactlyElementsIn(
                        Arrays.stream(seconds).mapToObj(Duration::ofSeconds).toList())
                .inOrder();
    }

    static void assertEnded(StepResult step, Status status, Reason reason) {
        assertWithMessage("how the step ended, with error %s", step.error())
                .that(List.of(step.status(), step.reason()))
                .isEqualTo(List.of(status, reason));
        assertThat(step.succeeded()).isEqualTo(status == Status.SUCCEEDED);
    }

    static void assertSucceeded(StepResult step, Reason reason) {
        assertEnded(step, Status.SUCCEEDED, reason);
        assertThat(step.error()).isEmpty();
    }

    static void assertFailed(StepResult step, Reason reason) {
        assertEnded(step, Status.FAILED, reason);
        assertThat(step.error()).isPresent();
    }

    static void assertNotRun(StepResult step) {
        assertEnded(step, Status.NOT_RUN, Reason.NOT_RUN);
        assertThat(step.attempts()).isEqualTo(0);
    }

    static FlowException failure(FlowResult result) {
        assertWithMessage("whether the run succeeded").that(result.succeeded()).isFalse();
        return result.failure().orElseThrow();
    }

    /** Returns the simple name of an exception's class, or of the class that it was recorded from. */
    static String type(Throwable error) {
        String name = error instanceof RecordedException recorded
                ? recorded.type()
                : error.getClass().getName();
        return name.replaceFirst(".*[.$]", "");
    }

    /** Returns text such as {@code IOException: a #1}, the same for an exception and its record. */
    static String text(Throwable error) {
        return type(error) + ": " + error.getMessage();
    }

    static String errorOf(StepResult step) {
        return text(step.error().orElseThrow());
    }

    static Throwable rootCause(Throwable error) {
        return error.getCause() == null ? error : rootCause(error.getCause());
    }

    static List<Integer> indexes(List<? extends ItemResult<?, ?>> results) {
        return results.stream().<Integer>map(ItemResult::index).toList();
    }
}
