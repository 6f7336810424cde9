package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.Journal;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Limiter;
import dev.stepwell.runtime.plan.Overrides;
import java.time.Duration;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the nodes of one flow object share, through subflows too: its options, its limiters and its children. */
public final class Wiring {
    final RunOptions options;
    final Lane lane;
    final LocalHost host;
    final @Nullable Listeners listeners;
    final @Nullable Journal journal;

    /** Whether the clock is the real one, which need not be told who is running. */
    final boolean realTime;

    /** Whether any step, here or in a child, has calls made at the same time as others. */
    boolean forks;

    private final @Nullable Overrides overrides;
    private boolean alone;

    /** How many children are being adopted, one inside another. */
    private int depth;

    private @Nullable Map<String, Limiter> limiters;
    private @Nullable IdentityHashMap<AbstractFlow<?, ?, ?>, AbstractFlow<?, ?, ?>> children;

    /** Starts the wiring of a flow. */
    public Wiring(RunOptions options) {
        this.options = Objects.requireNonNull(options, "options");
        this.lane = Lane.shared(options);
        this.host = new LocalHost(lane);
        this.listeners = options.listeners().isEmpty() ? null : new Listeners(options.listeners());
        this.journal = options.journal().orElse(null);
        this.realTime = options.clock() == FlowClock.system();
        this.overrides = options.overrides().isEmpty() ? null : new Overrides(options.overrides());
    }

    /** Starts the wiring of a node that stands alone. */
    public static Wiring forNode(RunOptions options) {
        Wiring wiring = new Wiring(options);
        if (wiring.journal != null) {
            throw new IllegalArgumentException(
                    "a node on its own has no run id to resume by, so it cannot use a journal; run its flow instead");
        }
        wiring.alone = true;
        return wiring;
    }

    /** Returns whether the node that is being built stands alone, and is not a step of a child flow. */
    boolean isOfNodeAlone() {
        return alone && depth == 0;
    }

    /** Returns the policy with the overrides that apply to it. */
    StepPolicy tune(StepPolicy declared) {
        return overrides == null ? declared : overrides.apply(declared);
    }

    @Nullable
    Duration tuneDeadline(String workflow, @Nullable Duration declared) {
        return overrides == null ? declared : overrides.deadline(workflow, declared);
    }

    /** Says that a flow, or a node, has all its steps. Once the outermost has, every valid override has been used. */
    void built(boolean flow) {
        if (overrides != null && depth == 0 && flow != alone) {
            overrides.refuseUnknown(Warnings::log);
        }
    }

    /** Returns the child's steps and policies under this wiring. One child object stays one, however often it is used. */
    AbstractFlow<?, ?, ?> adopt(AbstractFlow<?, ?, ?> child) {
        children = children == null ? new IdentityHashMap<>() : children;
        AbstractFlow<?, ?, ?> adopted = children.get(child);
        if (adopted == null) {
            depth++;
            adopted = child.rewire(this);
            depth--;
            children.put(child, adopted);
        }
        return adopted;
    }

    Limiter limiter(LimitPolicy policy) {
        limiters = limiters == null ? new HashMap<>() : limiters;
        Limiter own = new Limiter(policy);
        Limiter shared = policy.name() == null ? null : limiters.putIfAbsent(policy.name(), own);
        if (shared != null && !shared.policy().agreesWith(policy)) {
            throw new IllegalArgumentException("the rate limit \"" + policy.name() + "\" is both "
                    + shared.policy().rate()
                    + " in bursts of " + shared.policy().burst() + " and " + policy.rate() + " in bursts of "
                    + policy.burst()
                    + "; give every step that shares it the same values");
        }
        return shared == null ? own : shared;
    }
}
