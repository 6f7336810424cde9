package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.CallData;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.engine.Action;
import dev.stepwell.runtime.engine.Call;
import dev.stepwell.runtime.local.Timekeeper;
import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityOptions;
import io.temporal.api.enums.v1.TimeoutType;
import io.temporal.common.RetryOptions;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.CanceledFailure;
import io.temporal.failure.TemporalFailure;
import io.temporal.failure.TimeoutFailure;
import io.temporal.workflow.ActivityStub;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One action of the engine as an activity, which is scheduled again if it is lost with its worker. */
final class RemoteCall {
    /** How often a call is run again before its step fails. */
    static final int MOST_LOSSES = 3;

    /** Temporal demands a bound. The real ones are {@code @Timeout}, the deadline and the heartbeat. */
    private static final Duration LONGEST_CALL = Duration.ofDays(365);

    private static final RetryOptions ONCE =
            RetryOptions.newBuilder().setMaximumAttempts(1).build();

    private final Session session;
    private final WorkflowHost host;
    private final Action action;
    private final StepPolicy policy;
    private final CallData call;
    private int losses;
    private int refusals;

    RemoteCall(Session session, WorkflowHost host, Action action, Call<?, ?> call) {
        this.session = session;
        this.host = host;
        this.action = action;
        this.policy = call.policy();
        this.call = call.data();
    }

    @Nullable
    Object perform() {
        try {
            JsonText.Members request =
                    Session.unhurried(() -> session.json.writeCall(call).put("action", JsonText.write(action)));
            int size = session.measure(session.address(request, session.room()));
            if (size > session.room()) {
                String message = Oversize.message(Oversize.call(policy, call.path()), size, session.room());
                return unanswered(Reason.HOST_LIMIT, new StepException(message));
            }
            return send(request, size);
        } catch (CodecException e) {
            return unanswered(Reason.HOST_LIMIT, Failures.limit(e));
        }
    }

    private @Nullable Object send(JsonText.Members request, int size) {
        while (losses <= MOST_LOSSES) {
            session.throwIfBroken();
            if (host.isStopped()) {
                return unanswered(Reason.CANCELLED, null);
            }
            int room = session.history.reserve(size, host.shielded);
            if (room == 0) {
                return unanswered(Reason.HOST_LIMIT, session.history.full());
            }
            Promise<RawValue> activity = execute(session.address(request, room));
            RuntimeException failure = activity.getFailure();
            session.history.release(room);
            if (failure == null) {
                return read(request, Wire.text(activity.get()));
            }
            if (missedTheDeadline(failure)) {
                return unanswered(Reason.DEADLINE, null);
            }
            recoverFrom(failure);
        }
        String message = "the call was lost with its worker " + losses + " times";
        return unanswered(Reason.HOST_LIMIT, new StepException(message));
    }

    private Promise<RawValue> execute(String request) {
        ActivityStub stub = Workflow.newUntypedActivityStub(options());
        List<Promise<RawValue>> started = new ArrayList<>(1);
        CancellationScope scope = Workflow.newCancellationScope(() ->
                started.add(Converter.orHold(() -> stub.executeAsync(name(), RawValue.class, Wire.pack(request)))));
        scope.run();
        Promise<RawValue> activity = started.get(0);
        Workflow.await(() -> activity.isCompleted() || host.isStopped());
        if (!activity.isCompleted()) {
            scope.cancel();
        }
        return activity;
    }

    /** Returns whether the run's time is up, and no worker has made the call. */
    private boolean missedTheDeadline(RuntimeException failure) {
        if (failure.getCause() instanceof TimeoutFailure timeout) {
            return timeout.getTimeoutType() == TimeoutType.TIMEOUT_TYPE_SCHEDULE_TO_START;
        }
        return Failures.isOf(failure, Failures.CONVERTER_FAILED) && WorkflowHost.now() >= call.deadline();
    }

    private void recoverFrom(RuntimeException failure) {
        Failures.throwIfBroken(failure);
        if (Failures.isOf(failure, Failures.FLOW_CHANGED) || Failures.isOf(failure, Failures.CONVERTER_FAILED)) {
            host.pause(Duration.ofSeconds(1L << Math.min(refusals++, 6)));
        } else if (!(failure instanceof TemporalFailure)) {
            throw RunHeld.converterFailed(failure);
        } else if (!(failure instanceof CanceledFailure || failure.getCause() instanceof CanceledFailure)) {
            losses++;
        }
    }

    private @Nullable Object read(JsonText.Members request, String answer) {
        if (session.cargo != null) {
            session.cargo.add(policy, request, answer);
        }
        return Session.unhurried(() -> session.flow.forms.at(call.path()).readAnswer(answer));
    }

    /** A lost call may have had its effect, and a subflow that is being judged has. */
    private Verdict unanswered(Reason reason, @Nullable Exception error) {
        if (action == Action.JUDGE_CHILD && call.error() == null) {
            return new Verdict(reason, true, true, call.value(), error, 0, false);
        }
        boolean judged = action == Action.JUDGE_CHILD || action == Action.TIME_OUT_CHILD;
        return Verdict.failed(reason, judged || losses > 0, error == null && judged ? call.error() : error);
    }

    private String name() {
        return policy.name()
                + switch (action) {
                    case ATTEMPT, ENTER_CHILD -> "";
                    case PREPARE -> ":prepare";
                    case JUDGE_CHILD, TIME_OUT_CHILD -> ":check";
                    case FALLBACK -> ":fallback";
                };
    }

    private ActivityOptions options() {
        ActivityOptions.Builder options = ActivityOptions.newBuilder()
                .setTaskQueue(session.flow.queueOf(action, policy))
                .setSummary(Failures.shorten(call.path().toString(), 80))
                .setStartToCloseTimeout(LONGEST_CALL)
                .setHeartbeatTimeout(session.heartbeatTimeout)
                .setRetryOptions(ONCE)
                .setCancellationType(ActivityCancellationType.WAIT_CANCELLATION_COMPLETED)
                // Eager calls would all go to the worker that has the workflow.
                .setDisableEagerExecution(session.history.isConcurrent());
        if (call.deadline() != Timekeeper.NEVER) {
            // The deadline must also end a call that no worker takes.
            long left = Math.max(0, call.deadline() - WorkflowHost.now());
            options.setScheduleToStartTimeout(Duration.ofNanos(left).plusSeconds(1));
        }
        return options.build();
    }
}
