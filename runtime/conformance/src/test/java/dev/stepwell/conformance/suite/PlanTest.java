package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Plan;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.Scope;
import dev.stepwell.runtime.engine.Wiring;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;

/** {@code plan()}, with and without overrides. */
class PlanTest extends LocalCases {
    @Workflow(input = Items.class, maxCalls = 2_500)
    record Triage() {
        @Step("scores")
        @Loop(items = "items", max = 500)
        @Retry(backoff = @Backoff(jitter = Jitter.NONE))
        int analyze(String item) {
            return item.length();
        }

        @Step
        int jobId(List<Integer> scores) {
            return scores.size();
        }

        @Step("job")
        @Until(value = "finished", max = 30, every = "2s")
        int poll(int jobId) {
            return jobId;
        }

        boolean finished(int state) {
            return true;
        }
    }

    @Test
    void theWorstCaseAddsUpEveryBound() {
        Plan plan = new PlanTest_TriageFlow(new Triage()).plan();

        assertThat(plan.maxCalls()).isEqualTo(500 * 4 + 1 + 30);
        assertThat(plan.maxWait()).isEqualTo(Duration.ofSeconds(500 * (1 + 2 + 4) + 29 * 2));
    }

    @Test
    void aPlanPrintsAsATable() {
        assertThat(new PlanTest_TriageFlow(new Triage()).plan().toString()).isEqualTo("""
                        Triage: at most 2,031 calls and 59m18s of waiting
                          step     reads   defines  max calls  max wait  policy
                          analyze  items   scores   2,000      58m20s    loops over at most 500 items of items
                                                                         retries up to 3 times, waiting 1s to 1m
                          jobId    scores  jobId    1          0s        -
                          poll     jobId   job      30         58s       repeats until finished, at most 30 times, pausing 2s
                        """);
    }

    @Workflow(input = Items.class)
    record Backlog() {
        @Step
        @Loop(items = "items", max = 10)
        @Retry(max = 1, backoff = @Backoff(jitter = Jitter.NONE))
        @Subflow(Triage.class)
        Items triaged(String item) {
            return Items.of(item);
        }
    }

    private Plan backlog() {
        return new PlanTest_BacklogFlow(new Backlog(), new PlanTest_TriageFlow(new Triage()), options.build()).plan();
    }

    @Test
    void anAttemptOfASubflowCountsItsMethodAndItsChild() {
        assertThat(backlog().maxCalls()).isEqualTo(10 * 2 * (1 + 2_031));
        assertThat(backlog().maxWait()).isEqualTo(Duration.ofSeconds(10 * (2 * 3_558 + 1)));
        assertThat(backlog().toString()).containsMatch("(?s)^Backlog: .*runs Triage.*\nTriage: at most 2,031 calls");
    }

    @Test
    void aPlanReflectsOverridesInItsChildren() {
        Properties overrides = new Properties();
        overrides.setProperty("stepwell.Triage.analyze.retry.max", "0");
        overrides.setProperty("stepwell.Triage.poll.until.every", "1m");
        options.overrides(overrides);

        assertThat(backlog().maxCalls()).isEqualTo(10 * 2 * (1 + 531));
        assertThat(backlog().maxWait()).isEqualTo(Duration.ofSeconds(10 * (2 * 29 * 60 + 1)));
    }

    @Workflow(input = Items.class)
    record Vast() {
        @Step
        @Loop(items = "items", max = 1_000_000_000)
        @Retry(max = 1_000_000_000)
        @Subflow(Triage.class)
        Items triaged(String item) {
            return Items.of(item);
        }
    }

    @Test
    void aWorstCaseBeyondALongSaturates() {
        Plan plan = new PlanTest_VastFlow(new Vast(), new PlanTest_TriageFlow(new Triage())).plan();

        assertThat(plan.maxCalls()).isEqualTo(Long.MAX_VALUE);
        assertThat(plan.maxWait()).isGreaterThan(Duration.ofDays(100_000));
    }

    @Test
    void theDiagramShowsLoopsSubflowsAndKeys() {
        assertThat(backlog().toMermaid().lines().map(String::strip))
                .containsAtLeast(
                        "flowchart TD",
                        "subgraph w0[\"Backlog\"]",
                        "subgraph w1[\"Triage\"]",
                        "w1s1[\"<b>jobId</b>\"]",
                        "w1s0 ==>|\"scores\"| w1s1",
                        "w1s2 ==>|\"job\"| w1out",
                        "w0s0 -->|\"runs\"| w1in");
    }

    @Test
    void theDiagramPutsBranchesAndParallelStepsSideBySide() {
        String either = new BranchCases_EitherFlow(new BranchCases.Either(service))
                .plan()
                .toMermaid();
        String group = new ConcurrencyCases_GroupFlow(new ConcurrencyCases.Group(service))
                .plan()
                .toMermaid();

        assertThat(either.lines().map(String::strip))
                .containsAtLeast(
                        "w0in ==>|\"when isSet<br>flag\"| w0s0",
                        "w0in ==>|\"unless isSet<br>flag\"| w0s1",
                        "w0s0 ==>|\"route\"| w0s2",
                        "w0s1 ==>|\"route\"| w0s2");
        assertThat(group.lines().map(String::strip))
                .containsAtLeast("w0in ==> w0s2", "w0s0 ==>|\"top\"| w0s3", "w0s2 ==>|\"bottom\"| w0s3");
    }

    /** What a generated flow amounts to, once a child's jar has changed under it. Its step makes three calls at most. */
    private static final class Bounded extends AbstractFlow<Void, Void, FlowResult> {
        Bounded(long maxCalls) {
            super("Bounded", "bare", maxCalls, null, new Wiring(RunOptions.defaults()));
            register(new ShortCutStepTest_ClientNodes.BareNode(new ShortCutStepTest.Client(null)));
        }

        @Override
        protected FlowResult runSteps(Scope run, Void input) {
            throw new UnsupportedOperationException();
        }

        @Override
        protected Void output(FlowResult result) {
            return null;
        }

        @Override
        protected Bounded rewire(Wiring wiring) {
            return this;
        }
    }

    @Test
    void aFlowThatCostsMoreThanItsMaxCallsCannotBeBuilt() {
        assertThat(new Bounded(3).plan().maxCalls()).isEqualTo(3);
        assertThat(assertThrows(IllegalArgumentException.class, () -> new Bounded(2)))
                .hasMessageThat()
                .contains("one run of Bounded can make 3 calls, but its maxCalls is 2");
    }
}
