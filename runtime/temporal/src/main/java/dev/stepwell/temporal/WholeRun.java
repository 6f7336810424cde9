package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.HostedFlow;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.CanceledFailure;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Takes a run from its input to the way in which its workflow closes: completed, failed or cancelled. */
final class WholeRun<R extends FlowResult> {
    private final Session session;
    private final Deployed<R> flow;

    /** The keys whose values are too large to be stored, with the reason. */
    private final Map<String, Exception> dropped = new HashMap<>();

    private Map<String, String> keys = Map.of();

    WholeRun(Session session, Deployed<R> flow) {
        this.session = session;
        this.flow = flow;
    }

    /** Returns the JSON of a run that succeeded, and otherwise throws what closes the workflow. */
    String run(String input) {
        R result = flow.flow.run(session.runId, read(input), new WorkflowHost(session, false), this::review);
        Failure failure = HostedFlow.failureOf(result);
        if (failure == null) {
            return ResultForm.write(keys, null);
        }
        String outcome = Session.unhurried(() -> shrink(result, failure));
        if (session.isCancelRequested()) {
            // The SDK closes this workflow as cancelled whatever it does now, and stores no details with that.
            Workflow.sideEffect(RawValue.class, () -> Wire.pack(outcome));
            throw new CanceledFailure(failure.toString());
        }
        throw closing(failure, outcome);
    }

    private @Nullable Object read(String input) {
        try {
            Object value = Session.unhurried(() -> flow.type.input().read(input));
            if (value == null && flow.type.hasInput()) {
                throw Failures.of(Failures.REFUSED, "the input of " + flow.name() + " is missing");
            }
            return value;
        } catch (CodecException e) {
            if (WorkflowUnsafe.isReplaying()) {
                throw RunHeld.changed(flow.name(), String.valueOf(e.getMessage()));
            }
            throw Failures.of(Failures.REFUSED, String.valueOf(e.getMessage()), describe(e.getCause()));
        }
    }

    /** Fails a run whose steps have succeeded, if its workflow could not complete with the result. */
    private @Nullable Failure review(R result) {
        keys = Session.unhurried(() -> flow.type.result().writeKeys(result, dropped));
        int size = session.measure(ResultForm.write(keys, null));
        if (size > session.room()) {
            String key = largestKey().orElseThrow();
            return blame(result, key, Reason.HOST_LIMIT, tooLarge(key, size));
        }
        return session.isStopped()
                ? blame(result, "", Reason.CANCELLED, new CancellationException(Reason.CANCELLED.text()))
                : null;
    }

    /** Blames the step that defines the key, or else the last one. */
    private Failure blame(R result, String key, Reason reason, Exception error) {
        List<StepPolicy> steps =
                flow.flow.steps().stream().map(HostedFlow.HostedStep::policy).toList();
        StepPolicy step = steps.stream()
                .filter(policy -> ResultForm.isFieldOf(key, policy))
                .findFirst()
                .orElse(steps.get(steps.size() - 1));
        long attempts = flow.type.result().attemptsOf(step, result);
        return new Failure(
                step.workflow(), step.name(), -1, attempts, reason, reason.text(), error, List.of(), List.of());
    }

    /** Returns the JSON of a failed run. Until that fits, it drops the largest key, or details of the failure. */
    private String shrink(R result, Failure whole) {
        Failure failure = whole;
        int undoFailures = whole.undoFailures().size();
        while (true) {
            keys = flow.type.result().writeKeys(result, dropped);
            String outcome = ResultForm.write(keys, failure);
            ApplicationFailure closing = closing(whole, outcome);
            int size = session.converter.measure(closing);
            Optional<String> key = largestKey();
            if (size <= session.room()) {
                return outcome;
            }
            if (key.isEmpty() && undoFailures < 0) {
                return withoutKeys(whole, failure);
            }
            int largest = key.map(keys::get).map(String::length).orElse(0);
            if (key.isPresent()
                    && (undoFailures < 0 || largest > JsonText.write(failure).length())) {
                dropped.put(key.get(), tooLarge(key.get(), size));
            } else {
                failure = Failures.brief(whole, undoFailures);
                undoFailures = undoFailures == 0 ? -1 : undoFailures / 2;
            }
        }
    }

    /** If even this cannot be stored, the workflow must close without a result. Its undos have run. */
    private String withoutKeys(Failure whole, Failure brief) {
        String outcome = ResultForm.write(Map.of(), brief);
        if (session.converter.measure(closing(whole, outcome)) == Wire.REFUSED) {
            throw Failures.of(Failures.BROKEN, Oversize.refused(whole + "; its result"));
        }
        return outcome;
    }

    private Optional<String> largestKey() {
        return keys.entrySet().stream()
                .filter(key -> !dropped.containsKey(key.getKey()))
                .max(Comparator.comparingInt(key -> key.getValue().length()))
                .map(Map.Entry::getKey);
    }

    private StepException tooLarge(String key, int size) {
        return new StepException(Oversize.message("the run's result" + Oversize.mostlyIn(key), size, session.room()));
    }

    private ApplicationFailure closing(Failure failure, String outcome) {
        List<Throwable> chain = Causes.chain(failure.error());
        ApplicationFailure cause =
                describe(chain.get(0), chain.size() == 1 ? null : describe(chain.get(chain.size() - 1)));
        return Failures.of(Failures.RUN_FAILED, failure.toString(), cause, Wire.pack(outcome));
    }

    private @Nullable ApplicationFailure describe(@Nullable Throwable error) {
        return error == null ? null : describe(error, null);
    }

    /** A failure's message goes around the payload codec, so where there is one, users' messages are left out. */
    private ApplicationFailure describe(Throwable error, @Nullable Throwable cause) {
        boolean shown = error.getMessage() != null && session.converter.isPlain();
        String type = Causes.typeNames(error).get(0);
        return Failures.of(type, shown ? Failures.shorten(String.valueOf(error.getMessage()), 500) : type, cause);
    }
}
