package dev.stepwell.runtime.engine;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.data.CallData;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.Segment;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.SiteTypes;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.plan.FlowPlan;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A generated flow as a durable host sees it: its steps and types, and ways to run it, or a part of it, from data.
 *
 * @param <R> the flow's {@code Result}
 */
public final class HostedFlow<R extends FlowResult> {
    private final AbstractFlow<?, ?, R> flow;

    private HostedFlow(AbstractFlow<?, ?, R> flow) {
        this.flow = flow;
    }

    /** Returns the view of a flow. */
    public static <R extends FlowResult> HostedFlow<R> of(AbstractFlow<?, ?, R> flow) {
        return new HostedFlow<>(flow);
    }

    /** One step, with its child flow if it is a subflow, and whether it begins with {@link Action#PREPARE}. */
    public record HostedStep(
            StepPolicy policy,
            SiteTypes types,
            boolean prepares,
            @Nullable HostedFlow<?> child) {}

    /** Returns the simple name of the annotated class. */
    public String workflow() {
        return flow.name;
    }

    /** Returns the generated class. */
    public Class<?> flowClass() {
        return flow.getClass();
    }

    /** Returns the options. */
    public RunOptions options() {
        return flow.wiring.options;
    }

    /** Returns the steps, their children and the worst case of each. */
    public FlowPlan plan() {
        return flow.flowPlan();
    }

    /** Returns the input record, or {@code Void}. */
    public Type inputType() {
        return typeArguments(flow)[0];
    }

    /** Returns the steps, in order. */
    public List<HostedStep> steps() {
        return flow.nodes().stream()
                .map(node -> new HostedStep(
                        node.policy, types(node), node.prepares, node.child == null ? null : of(node.child)))
                .toList();
    }

    /** Runs the whole flow on a host. */
    public R run(String runId, @Nullable Object input, Host host) {
        return run(runId, input, host, result -> null);
    }

    /**
     * Runs the whole flow on a host that may be unable to keep its result. If all steps succeed, {@code review} sees the
     * keys, and a failure that it returns fails the run and undoes its calls.
     */
    public R run(String runId, @Nullable Object input, Host host, Function<R, @Nullable Failure> review) {
        Scope scope = Scope.outermost(durable(runId), host, flow.deadline);
        R result = flow.runBody(scope, input);
        Failure refusal = scope.goesOn() ? review.apply(scope.describeIn(result)) : null;
        if (refusal != null) {
            scope.fail(refusal);
        }
        return scope.finish(result);
    }

    /** Runs the flow as {@code tryRun} does, through its journal if it has one. */
    public R tryRun(String runId, @Nullable Object input) {
        return flow.execute(runId, Erased.cast(input));
    }

    /** Starts the flow as {@code start} does, through its journal if it has one. */
    public RunHandle<R> start(String runId, @Nullable Object input) {
        return flow.launch(runId, Erased.cast(input));
    }

    /** Runs user code from its data alone, on the current thread. The times in the data are on the lane's clock. */
    public @Nullable Object perform(String runId, Action action, CallData data, Lane lane) {
        Run run = durable(runId);
        Host host = new LocalHost(lane);
        return host.perform(action, Call.from(data, run.siteAt(data.path()), run, host, Span.root(run)));
    }

    /** Runs a segment that was {@linkplain Iterations#cut cut} elsewhere; {@code live} unless this is a replay. */
    public SegmentResult advance(String runId, Segment segment, Host host, boolean live) {
        Run run = durable(runId);
        return Iterations.run(segment, run.nodeAt(segment.path()), run, host, live);
    }

    /** Runs a part of an {@linkplain Host#unwind unwinding}, and returns the undos that failed. */
    public List<Failure> undo(String runId, List<Undoable> calls, Host host) {
        Run run = durable(runId);
        return Unwinding.undo(calls, run, host, Span.root(run));
    }

    /** Returns why a run failed, or null. */
    public static @Nullable Failure failureOf(FlowResult result) {
        return result.failure;
    }

    /** Restores the full read of a key that a result holds as a plain value, and returns that value. */
    public static @Nullable Object restoreKey(FlowResult result, String key, Outcome<?> outcome) {
        OutcomeData<?> data = OutcomeData.of(outcome);
        result.outcomes = Outcomes.with(result.outcomes, key, data);
        return data.result();
    }

    /** Completes a result that a host has rebuilt from its keys, where there may be no flow object. */
    public static <R extends FlowResult> R restore(R result, RunInfo run, @Nullable Failure failure) {
        result.run = run;
        result.failure = failure;
        return result;
    }

    private Run durable(String runId) {
        return Run.of(flow, Run.checkId(runId), true);
    }

    private static SiteTypes types(Node<?, ?, ?, ?, ?> node) {
        Type[] types = typeArguments(node);
        Type item = node instanceof LoopNode ? types[2] : Void.class;

        return new SiteTypes(types[0], types[1], item, types[types.length - 1]);
    }

    private static Type[] typeArguments(Object generated) {
        return ((ParameterizedType) generated.getClass().getGenericSuperclass()).getActualTypeArguments();
    }
}
