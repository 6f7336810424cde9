package dev.stepwell.conformance.replay;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.runtime.engine.HostedFlow;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One trip of the engine through a run, which is answered from the run's record for as far as that goes. */
final class Pass {
    enum Mode {
        /** Does whatever new work there is. */
        LIVE,
        /** Does one piece of new work, and throws {@link Evicted} at the next. */
        ONE_STEP,
        /** Must find every answer in the record. */
        REPLAY
    }

    /** Takes the run out of memory by passing through the engine, as Temporal does. */
    static final class Evicted extends Error {
        private static final long serialVersionUID = 1;

        Evicted() {
            super(null, null, false, false);
        }
    }

    final HostedFlow<?> flow;
    final String runId;
    final Mode mode;
    private final Map<String, Optional<Object>> record;
    private final Set<String> asked = ConcurrentHashMap.newKeySet();
    private volatile boolean worked;

    Pass(HostedFlow<?> flow, String runId, Map<String, Optional<Object>> record, Mode mode) {
        this.flow = flow;
        this.runId = runId;
        this.record = record;
        this.mode = mode;
    }

    /** Returns a copy of the recorded answer, having recorded what {@code live} says if there was none. */
    @SuppressWarnings("unchecked")
    <T> T answer(String question, Supplier<T> live) {
        if (!record.containsKey(question)) {
            assertWithMessage("the pass that asked for %s anew", question)
                    .that(mode)
                    .isNotEqualTo(Mode.REPLAY);
            record.put(question, Optional.ofNullable(Copies.of(live.get())));
        }
        return (T) Copies.of(record.get(question).orElse(null));
    }

    /** Does the same, and holds the engine to its promise never to ask twice. */
    <T> T answerOnce(String question, Supplier<T> live) {
        assertWithMessage("whether %s is asked for the first time", question)
                .that(asked.add(question))
                .isTrue();
        return answer(question, live);
    }

    /** Comes before a piece of new work. */
    void evictIfDue() {
        if (worked && mode == Mode.ONE_STEP) {
            throw new Evicted();
        }
        worked = true;
    }
}
