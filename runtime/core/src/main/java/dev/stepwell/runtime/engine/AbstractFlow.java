package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Plan;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.plan.FlowPlan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated flow. A flow is reusable and thread-safe.
 *
 * @param <I> the input record, or {@code Void}
 * @param <O> what {@code run} returns
 * @param <R> the generated {@code Result}
 */
public abstract class AbstractFlow<I extends @Nullable Object, O extends @Nullable Object, R extends FlowResult> {
    final String name;
    final Wiring wiring;
    final @Nullable Duration deadline;

    private final String output;
    private final long maxCalls;

    /** Stands for each run that nothing watches, records or times; null if this flow has no such runs. */
    private final @Nullable Run plainRun;

    private List<Node<?, ?, ?, ?, ?>> nodes = List.of();

    /** Most runs need neither of these, so they are made when they are first asked for. */
    private volatile @Nullable FlowPlan plan;

    private volatile @Nullable Map<String, Node<?, ?, ?, ?, ?>> nodesByName;

    /** Starts a flow with no bound and no deadline. */
    protected AbstractFlow(String name, String output, Wiring wiring) {
        this(name, output, Long.MAX_VALUE, null, wiring);
    }

    /** Starts a flow. */
    @SuppressWarnings("this-escape") // The run only keeps the reference.
    protected AbstractFlow(String name, String output, long maxCalls, @Nullable Duration deadline, Wiring wiring) {
        this.name = name;
        this.output = output;
        this.maxCalls = maxCalls;
        this.deadline = wiring.tuneDeadline(name, deadline);
        this.wiring = wiring;
        boolean plain = wiring.journal == null && wiring.listeners == null && wiring.realTime && this.deadline == null;
        this.plainRun = plain ? Run.anonymous(this) : null;
    }

    /** Returns what this flow will do, and the most that one run can cost. */
    public final Plan plan() {
        return flowPlan();
    }

    /** Runs the steps, top to bottom. */
    protected abstract R runSteps(Scope run, I input);

    /** Reads the output of a run that succeeded. */
    protected abstract O output(R result);

    /** Returns a flow with the same steps object and children, for use as a subflow. */
    protected abstract AbstractFlow<I, O, R> rewire(Wiring wiring);

    /** Lists the steps, in order. It refuses children that cost more than they did when this flow was compiled. */
    protected final void register(Node<?, ?, ?, ?, ?>... steps) {
        nodes = List.of(steps);
        wiring.built(true);
        if (maxCalls != Long.MAX_VALUE && plan().maxCalls() > maxCalls) {
            throw new IllegalArgumentException("with these child flows, one run of " + name + " can make "
                    + PolicyText.count(plan().maxCalls(), "call") + ", but its maxCalls is "
                    + PolicyText.number(maxCalls)
                    + "; compile it against the children that it runs with");
        }
    }

    /** Refuses a missing input. */
    protected final I requireInput(@Nullable I input) {
        if (input == null) {
            throw new NullPointerException("the input of " + name + " is null");
        }
        return input;
    }

    /** Runs on this thread, under a random id. */
    protected final R execute(I input) {
        if (plainRun == null) {
            return executeAs(null, input);
        }
        Scope scope = Scope.plain(plainRun);
        return scope.finish(runBody(scope, input));
    }

    /** Runs on this thread. */
    protected final R execute(String runId, I input) {
        return executeAs(Run.checkId(runId), input);
    }

    /** Runs in the background, under a random id. */
    protected final RunHandle<R> launch(I input) {
        return new Launch<>(this, null, input).start();
    }

    /** Runs in the background. */
    protected final RunHandle<R> launch(String runId, I input) {
        return new Launch<>(this, Run.checkId(runId), input).start();
    }

    /** Returns the output, or throws the run's {@link FlowException}. */
    protected final O outputOrThrow(R result) {
        if (!result.succeeded()) {
            throw result.failure().orElseThrow();
        }
        return output(result);
    }

    private R executeAs(@Nullable String runId, I input) {
        if (wiring.journal != null) {
            return new Launch<>(this, runId, input).execute();
        }
        wiring.lane.enter();
        try {
            return runOn(Run.of(this, runId, false), wiring.host, input);
        } finally {
            wiring.lane.leave();
        }
    }

    final R runOn(Run run, Host host, @Nullable Object input) {
        Scope scope = Scope.outermost(run, host, deadline);
        try {
            return scope.finish(runBody(scope, input));
        } catch (RuntimeException | Error e) {
            scope.abandon();
            throw e;
        }
    }

    final R runBody(Scope scope, @Nullable Object input) {
        try {
            return runSteps(scope, Erased.cast(input));
        } catch (RuntimeException e) {
            throw scope.finishBrokenOff(e);
        } finally {
            scope.closeStreams();
        }
    }

    /** Runs the steps as a subflow, and returns the output, or the result if the run has failed. */
    @Nullable
    Object runAsChild(Scope scope, @Nullable Object input) {
        R result = runSteps(scope, Erased.cast(input));
        return scope.needsResult() ? result : output(result);
    }

    final Node<?, ?, ?, ?, ?> node(String step) {
        Map<String, Node<?, ?, ?, ?, ?>> byName = nodesByName;
        if (byName == null) {
            byName = nodes.stream().collect(Collectors.toMap(node -> node.policy.name(), node -> node));
            nodesByName = byName;
        }
        Node<?, ?, ?, ?, ?> node = byName.get(step);
        if (node == null) {
            throw new IllegalArgumentException(name + " has no step '" + step + "'");
        }
        return node;
    }

    final List<Node<?, ?, ?, ?, ?>> nodes() {
        return nodes;
    }

    final FlowPlan flowPlan() {
        FlowPlan known = plan;
        if (known == null) {
            List<FlowPlan.Entry> entries = new ArrayList<>();
            for (Node<?, ?, ?, ?, ?> node : nodes) {
                entries.add(new FlowPlan.Entry(node.policy, node.child == null ? null : node.child.flowPlan()));
            }
            known = new FlowPlan(name, output, deadline, entries);
            plan = known;
        }
        return known;
    }
}
