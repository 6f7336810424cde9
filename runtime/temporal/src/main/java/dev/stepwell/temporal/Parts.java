package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.StepException;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.engine.Iterations;
import io.temporal.common.converter.RawValue;
import io.temporal.failure.CanceledFailure;
import io.temporal.failure.TemporalFailure;
import io.temporal.workflow.ChildWorkflowOptions;
import io.temporal.workflow.ChildWorkflowStub;
import io.temporal.workflow.Promise;
import io.temporal.workflow.SignalExternalWorkflowException;
import io.temporal.workflow.Workflow;
import java.util.List;
import java.util.function.IntFunction;

/** Hands the rest of one loop, or of one unwinding, to child workflows: one after another, each as far as it gets. */
final class Parts {
    private final Session session;
    private final WorkflowHost host;

    /** How much the next part is offered: twice what the last one did, so that little is sent in vain. */
    private int offer;

    private int losses;

    private record Request(JsonText.Members members, int size) {}

    Parts(Session session, WorkflowHost host) {
        this.session = session;
        this.host = host;
        this.offer = session.history.callsPerPart();
    }

    /** Runs some of the iterations, or else ends the loop. */
    void advance(Iterations<?, ?> iterations) {
        try {
            runSegment(iterations);
        } catch (StepException e) {
            iterations.abort(Reason.HOST_LIMIT, e);
        } catch (CodecException e) {
            iterations.abort(Reason.HOST_LIMIT, Failures.limit(e));
        } catch (CanceledFailure e) {
            iterations.abort(Reason.CANCELLED, null);
        }
    }

    private void runSegment(Iterations<?, ?> iterations) {
        int remaining = iterations.remaining();
        Request request = fit(remaining, "segment", count -> session.json.writeSegment(iterations.cut(count)));
        if (request.size > session.room()) {
            String what = Oversize.call(iterations.policy(), iterations.path());
            throw new StepException(Oversize.message(what, request.size, session.room()));
        }
        JsonText.Members answer =
                run(request, iterations.path() + "@" + iterations.cut(0).end());
        iterations.absorb(Session.unhurried(() -> session.json.readResult(iterations.path(), answer.get("result"))));
        if (answer.has("refused")) {
            throw new StepException(JsonText.read(answer.get("refused"), String.class));
        }
        LoopPolicy loop = iterations.policy().loop();
        adapt(remaining - iterations.remaining() + (loop == null ? 0 : loop.concurrency()));
    }

    /** Undoes some of the first calls and returns how many, which is 0 if no part can. */
    int undo(List<Undoable> calls, List<Failure> failures) {
        while (losses <= RemoteCall.MOST_LOSSES) {
            Request request = fit(calls.size(), "undos", count -> session.json.writeUndos(calls.subList(0, count)));
            if (request.size > session.room()) {
                return 0;
            }
            try {
                JsonText.Members answer = run(request, "undo@" + calls.get(0).order());
                failures.addAll(JsonText.readAll(answer.get("failures"), Failure.class));
                int done = Integer.parseInt(answer.get("done"));
                adapt(done);
                return done;
            } catch (StepException | CanceledFailure e) {
                losses++;
            }
        }
        return 0;
    }

    private void adapt(int done) {
        offer = (int) Math.min(session.history.callsPerPart(), 2L * Math.max(1, done));
    }

    /** Returns the request for as much as fits in a payload, or for a single one that does not. */
    private Request fit(int available, String kind, IntFunction<String> work) {
        for (int most = Math.min(offer, available); ; most /= 2) {
            int count = most;
            JsonText.Members members = JsonText.object()
                    .put(kind, Session.unhurried(() -> work.apply(count)))
                    .put("terms", JsonText.write(session.terms));
            int size = session.measure(session.address(members, session.room()));
            if (size <= session.room() || count == 1) {
                return new Request(members, size);
            }
        }
    }

    /**
     * Runs one part.
     *
     * @throws StepException if it could not be run, or gave no answer
     * @throws CanceledFailure if somebody cancelled the part itself
     */
    private JsonText.Members run(Request request, String name) {
        session.throwIfBroken();
        int room = session.history.reserve(request.size, host.shielded);
        if (room == 0) {
            throw session.history.full();
        }
        // The random end keeps the id apart from other runs' and, after a reset, from this run's earlier parts.
        String id = Failures.shorten(session.runId, 100) + "/" + Failures.shorten(name, 100) + "~"
                + Workflow.randomUUID().toString().substring(0, 8);
        ChildWorkflowStub child = Workflow.newUntypedChildWorkflowStub(
                session.flow.name() + FlowWorkflow.PART,
                ChildWorkflowOptions.newBuilder().setWorkflowId(id).build());
        RawValue input = Wire.pack(session.address(request.members, room));
        Promise<RawValue> answer = Converter.orHold(() -> child.executeAsync(RawValue.class, input));
        if (child.getExecution().getFailure() == null) {
            Workflow.await(() -> answer.isCompleted() || host.isStopped());
            if (!answer.isCompleted()) {
                stop(child);
            }
        }
        RuntimeException failure = answer.getFailure();
        session.history.release(room);
        if (failure != null) {
            throw explain(failure, id);
        }
        return JsonText.members(Wire.text(answer.get()));
    }

    /** The SDK drops the result of a workflow that was cancelled, and this one's lists the calls to undo. */
    private static void stop(ChildWorkflowStub child) {
        try {
            child.signal(PartRun.STOP);
        } catch (SignalExternalWorkflowException ended) {
            // Its answer is on the way.
        }
    }

    private static RuntimeException explain(RuntimeException failure, String id) {
        if (!(failure instanceof TemporalFailure)) {
            throw RunHeld.converterFailed(failure);
        }
        if (failure.getCause() instanceof CanceledFailure cancelled) {
            return cancelled;
        }
        Failures.throwIfBroken(failure);
        return new StepException(
                "the child workflow '" + id + "' ended without an answer, so its calls cannot be undone");
    }
}
