package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.data.Segment;
import dev.stepwell.runtime.engine.HostedFlow;
import dev.stepwell.runtime.engine.Iterations;
import java.util.HashSet;
import java.util.Set;

/** Estimates what a segment has gathered for its parent, so that it ends while that still fits in one payload. */
final class Cargo {
    private final Segment segment;
    private final boolean keepsAnswers;
    private final int room;
    private final Set<String> arguments = new HashSet<>();
    private long bytes;

    Cargo(Segment segment, HostedFlow.HostedStep step, int room) {
        LoopPolicy loop = step.policy().loop();
        this.segment = segment;
        this.keepsAnswers = loop == null || loop.kind() == LoopPolicy.Kind.ITEMS || loop.collect();
        this.room = room;
    }

    /** Returns whether these are the segment's own iterations, rather than those of a subflow's step. */
    boolean isOf(Iterations<?, ?> iterations) {
        return iterations.path().equals(segment.path());
    }

    boolean hasBegun(Iterations<?, ?> iterations) {
        return iterations.remaining() < segment.count() - segment.tally().next();
    }

    /** The margin is for the calls in flight, and for a codec that makes payloads larger. */
    boolean isFull() {
        return bytes > room / 4;
    }

    void add(StepPolicy step, JsonText.Members request, String answer) {
        if (step.undo() != null) {
            String shared = request.get("arguments");
            bytes += request.toString().length() + answer.length() - (arguments.add(shared) ? 0 : shared.length());
        }
        if (keepsAnswers) {
            bytes += answer.length();
        }
    }
}
