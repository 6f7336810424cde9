package dev.stepwell.runtime.plan;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.dsl.internal.WorstCase;
import dev.stepwell.runtime.Plan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps of a flow that has been built, with its actual children and overrides. */
public final class FlowPlan implements Plan {
    /** One step, with the plan of its child flow if it is a subflow. */
    public record Entry(StepPolicy policy, @Nullable FlowPlan child) {
        /** Returns the most that this step can cost in one run of its workflow. */
        public WorstCase worstCase() {
            return WorstCase.ofStep(policy, child == null ? WorstCase.NONE : child.worstCase);
        }
    }

    final String workflow;
    final String output;
    private final @Nullable Duration deadline;
    private final List<Entry> steps;
    private final WorstCase worstCase;

    /** Works out the plan of these steps. */
    public FlowPlan(String workflow, String output, @Nullable Duration deadline, List<Entry> steps) {
        this.workflow = workflow;
        this.output = output;
        this.deadline = deadline;
        this.steps = List.copyOf(steps);
        List<StepPolicy> policies = new ArrayList<>();
        List<WorstCase> shares = new ArrayList<>();
        for (Entry step : steps) {
            policies.add(step.policy);
            shares.add(step.worstCase());
        }
        this.worstCase = WorstCase.ofFlow(policies, shares);
    }

    /** Returns the deadline of a run, if there is one. */
    public @Nullable Duration deadline() {
        return deadline;
    }

    /** Returns the steps, in order. */
    public List<Entry> steps() {
        return steps;
    }

    @Override
    public long maxCalls() {
        return worstCase.calls();
    }

    @Override
    public Duration maxWait() {
        return worstCase.waitTime();
    }

    /** Returns this plan and those below it, each once, however many steps share it. */
    List<FlowPlan> family() {
        List<FlowPlan> family = new ArrayList<>(List.of(this));
        Set<FlowPlan> seen = new HashSet<>(family);
        for (int i = 0; i < family.size(); i++) {
            for (Entry step : family.get(i).steps) {
                if (step.child != null && seen.add(step.child)) {
                    family.add(step.child);
                }
            }
        }
        return family;
    }

    @Override
    public String toMermaid() {
        return Mermaid.draw(this);
    }

    @Override
    public String toString() {
        return PlanTable.print(this);
    }
}
