package dev.stepwell.conformance.replay;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.Ability;
import dev.stepwell.conformance.LocalHarness;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.HostedFlow;
import dev.stepwell.runtime.local.Lane;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Runs each flow on a {@link ReplayingHost}, and then once more from its record alone. */
public final class ReplayingHarness extends LocalHarness {
    private final Pass.Mode mode;
    private final Map<String, Map<String, Optional<Object>>> records = new ConcurrentHashMap<>();

    private ReplayingHarness(Pass.Mode mode) {
        this.mode = mode;
    }

    /** Runs to the end in one pass. */
    public static ReplayingHarness inOnePass() {
        return new ReplayingHarness(Pass.Mode.LIVE);
    }

    /** Starts again from the record after every call and wait, except while workers are at it. */
    public static ReplayingHarness evicting() {
        return new ReplayingHarness(Pass.Mode.ONE_STEP);
    }

    @Override
    public <I, R extends FlowResult> Deployment<I, R> deploy(
            RunOptions.Builder options, Function<RunOptions, AbstractFlow<I, ?, R>> make) {
        HostedFlow<R> flow = HostedFlow.of(make.apply(options.clock(clock()).build()));
        return (runId, input) -> {
            Lane lane = Lane.shared(flow.options()).stoppable(Reason.CANCELLED);
            CompletableFuture<R> result = new CompletableFuture<>();
            var unused = result.completeAsync(() -> runAndReplay(flow, runId, input, lane), lane::spawn);
            return new Started<>(() -> lane.stop(Reason.CANCELLED), () -> join(result));
        };
    }

    @Override
    public Optional<String> whyNot(Ability ability) {
        if (ability == Ability.LISTENERS && mode == Pass.Mode.ONE_STEP) {
            return Optional.of("each resume starts its run and step again");
        }
        if (ability == Ability.CALLS_SEE_HALTS) {
            return Optional.of("a call runs from its data alone");
        }
        return ability == Ability.LAZY_KEYS ? Optional.of("a stream cannot be copied") : Optional.empty();
    }

    private <R extends FlowResult> R runAndReplay(HostedFlow<R> flow, String runId, Object input, Lane lane) {
        Pass.Mode first = records.containsKey(runId) ? Pass.Mode.REPLAY : mode;
        R live = lane.occupy(() -> run(flow, runId, input, lane, first));
        R replayed = run(flow, runId, input, Lane.shared(flow.options()), Pass.Mode.REPLAY);
        assertWithMessage("the replayed result").that(replayed.toString()).isEqualTo(live.toString());
        return mode == Pass.Mode.LIVE ? replayed : live;
    }

    private <R extends FlowResult> R run(HostedFlow<R> flow, String runId, Object input, Lane lane, Pass.Mode how) {
        var record = records.computeIfAbsent(runId, id -> new ConcurrentHashMap<>());
        while (true) {
            try {
                return flow.run(
                        runId, Copies.of(input), new ReplayingHost(new Pass(flow, runId, record, how), lane, false));
            } catch (Pass.Evicted evicted) {
                // The next pass gets as far on the record, and then one step further.
            }
        }
    }

    private static <R> R join(CompletableFuture<R> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }
}
