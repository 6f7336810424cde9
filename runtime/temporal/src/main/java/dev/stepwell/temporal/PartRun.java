package dev.stepwell.temporal;

import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Segment;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.Tally;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.engine.HostedFlow;
import io.temporal.workflow.DynamicSignalHandler;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The child workflow's side of {@link Parts}. */
final class PartRun {
    /** The signal by which a parent passes on a cancellation. */
    static final String STOP = "stop";

    private final Session session;
    private final WorkflowHost host;
    private final int room;

    PartRun(Session session, int room) {
        this.session = session;
        this.host = new WorkflowHost(session, false);
        this.room = room;
    }

    String run(JsonText.Members request) {
        Workflow.registerListener((DynamicSignalHandler) (name, arguments) -> {
            if (name.equals(STOP)) {
                session.stop();
            }
        });
        return request.has("segment")
                ? advance(Session.unhurried(() -> session.json.readSegment(request.get("segment"))))
                : undo(Session.unhurried(() -> session.json.readUndos(request.get("undos"))));
    }

    private String advance(Segment segment) {
        HostedFlow.HostedStep step = session.flow.stepAt(segment.path());
        session.cargo = new Cargo(segment, step, room);
        SegmentResult result = session.flow.flow.advance(session.runId, segment, host, !WorkflowUnsafe.isReplaying());
        String answer = answer(segment, result, null);
        int size = session.measure(answer);
        if (size <= room && !session.isCancelRequested()) {
            return answer;
        }
        // The parent will never see these calls, so they are undone here.
        List<Undoable> calls = new ArrayList<>(result.undoables());
        calls.sort(Comparator.comparingLong(Undoable::order).reversed());
        List<Failure> failures = new ArrayList<>(result.undoFailures());
        failures.addAll(host.unwind(calls, some -> session.flow.flow.undo(session.runId, some, host)));

        Tally start = segment.tally();
        long extraCalls = result.tally().extraCalls() + result.tally().next() - start.next();
        Tally tally = new Tally(
                start.next(),
                start.failures(),
                extraCalls,
                start.retries(),
                false,
                start.hasPrevious(),
                start.previous());
        String what = "what key '" + step.policy().key() + "' gained from index " + start.next() + " to "
                + (result.tally().next() - 1);
        SegmentResult nothing = new SegmentResult(tally, List.of(), List.of(), List.of(), few(failures));
        return answer(segment, nothing, Oversize.message(what, size, room));
    }

    private String answer(Segment segment, SegmentResult result, @Nullable String refused) {
        return JsonText.object()
                .put("result", Session.unhurried(() -> session.json.writeResult(segment.path(), result)))
                .put("refused", JsonText.write(refused))
                .toString();
    }

    private String undo(List<Undoable> calls) {
        List<Failure> failures = new ArrayList<>();
        long bytes = 0;
        int done = 0;
        do {
            List<Failure> failed = session.flow.flow.undo(session.runId, List.of(calls.get(done++)), host);
            failures.addAll(failed);
            bytes += JsonText.write(failed).length();
        } while (done < calls.size() && !session.history.isLong() && bytes < room / 4);
        String all = JsonText.write(failures);
        return JsonText.object()
                .put("done", Integer.toString(done))
                .put("failures", session.measure(all) < room * 3L / 4 ? all : JsonText.write(few(failures)))
                .toString();
    }

    /** Each was logged when it happened. */
    private List<Failure> few(List<Failure> failures) {
        return failures.stream()
                .limit(room / 4096)
                .map(failure -> Failures.brief(failure, 0))
                .toList();
    }
}
