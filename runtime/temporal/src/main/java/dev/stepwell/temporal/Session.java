package dev.stepwell.temporal;

import dev.stepwell.json.seam.JsonText;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.unsafe.WorkflowUnsafe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the threads of one workflow execution share. The SDK runs only one of them at a time. */
final class Session {
    final Deployed<?> flow;
    final String runId;
    final Terms terms;
    final Duration heartbeatTimeout;
    final Converter converter;
    final SeamJson json;
    final History history;

    /** Set in an execution that runs a segment. */
    @Nullable
    Cargo cargo;

    private final CancellationScope root = CancellationScope.current();
    private boolean stopped;
    private @Nullable RuntimeException broken;

    Session(Deployed<?> flow, String runId, Terms terms, Duration heartbeatTimeout, Converter converter) {
        this.flow = flow;
        this.runId = runId;
        this.terms = terms;
        this.heartbeatTimeout = heartbeatTimeout;
        this.converter = converter;
        this.json = new SeamJson(flow.forms);
        this.history = new History(terms.limits());
    }

    /** Runs the body out of reach of Temporal's cancellation, which the engine must hear of as an answer. */
    <T> T detached(Supplier<T> body) {
        List<T> result = new ArrayList<>(1);
        Workflow.newDetachedCancellationScope(() -> result.add(body.get())).run();
        return result.get(0);
    }

    /** Returns whether Temporal was asked to cancel this very execution. */
    boolean isCancelRequested() {
        return root.isCancelRequested();
    }

    boolean isStopped() {
        return stopped || isCancelRequested();
    }

    void stop() {
        stopped = true;
    }

    boolean isBroken() {
        return broken != null;
    }

    /** Notes an exception that is leaving the engine, so that the other threads follow it. */
    void breakOff(RuntimeException cause) {
        broken = broken == null ? cause : broken;
    }

    void throwIfBroken() {
        if (broken != null) {
            throw broken;
        }
    }

    int room() {
        return terms.limits().room();
    }

    /** Adds what the receiver must know to a request. */
    String address(JsonText.Members request, int room) {
        return request.put("for", JsonText.write(new Envelope(flow.name(), runId, flow.fingerprint, room)))
                .toString();
    }

    /** Returns a payload's size, which is more than the {@link #room} if it cannot be sent. */
    int measure(String text) {
        return converter.measure(text, room());
    }

    /** Runs work that may take a while, such as decoding megabytes, without the SDK taking it for a deadlock. */
    static <T extends @Nullable Object> T unhurried(Supplier<T> work) {
        return WorkflowUnsafe.deadlockDetectorOff(work::get);
    }
}
