package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.RunOptions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A run that is given no id has one of its own, whenever it is first asked for. */
class RunIdTest extends LocalCases {
    @Workflow
    record Plain(Service service) {
        @Step
        String answer() throws Exception {
            return service.call("a");
        }
    }

    @Test
    void runsThatNeverNeededAnIdEachHaveOne() {
        var flow = new RunIdTest_PlainFlow(new Plain(service));
        var first = flow.tryRun();

        assertThat(first.runId()).isEqualTo(first.runId());
        assertThat(first.runId()).isNotEqualTo(flow.tryRun().runId());
    }

    @Test
    void aFailureHasItsResultsId() {
        service.fail("a");
        var flow = new RunIdTest_PlainFlow(new Plain(service));
        var result = flow.tryRun();

        assertThat(failure(result).runId()).isEqualTo(result.runId());
        assertThat(failure(flow.tryRun()).runId()).isNotEqualTo(result.runId());
    }

    @Workflow
    record Keyed() {
        @Step
        String key(Attempt attempt) {
            return attempt.idempotencyKey();
        }
    }

    @Workflow(input = Items.class)
    record Everywhere() {
        @Step(parallel = "both")
        String left(Attempt attempt) {
            return attempt.idempotencyKey();
        }

        @Step(parallel = "both")
        @Loop(items = "items", max = 3)
        @Subflow(Keyed.class)
        void children(String item) {}

        @Step
        List<String> keys(String left, List<String> children, Attempt attempt) {
            return Stream.concat(Stream.of(left, attempt.idempotencyKey()), children.stream())
                    .toList();
        }
    }

    @Test
    void theIdIsTheOneThatEveryIdempotencyKeyWasMadeFrom() {
        var flow = new RunIdTest_EverywhereFlow(new Everywhere(), new RunIdTest_KeyedFlow(new Keyed()));
        var result = flow.tryRun(Items.count(3));
        List<String> keys = result.keys().value();

        assertThat(keys).containsNoDuplicates();
        assertThat(flow.run(result.runId(), Items.count(3))).isEqualTo(keys);
        assertThat(flow.run(Items.count(3))).containsNoneIn(keys);
    }

    @Workflow
    record Tidy() {
        @Step
        void nothing() {}

        @Step(always = true)
        String key(Attempt attempt) {
            return attempt.idempotencyKey();
        }
    }

    @Test
    void anAlwaysStepMayBeTheFirstToNeedIt() {
        var flow = new RunIdTest_TidyFlow(new Tidy());
        var result = flow.tryRun();

        assertThat(flow.tryRun(result.runId()).key().value())
                .isEqualTo(result.key().value());
        assertThat(flow.tryRun().key().value()).isNotEqualTo(result.key().value());
    }

    @Workflow
    record Outer() {
        @Step
        @Subflow(Plain.class)
        void inner() {}
    }

    @Test
    void aChildsFailureHasTheIdOfTheOutermostRun() {
        service.fail("a");
        var result = new RunIdTest_OuterFlow(new Outer(), new RunIdTest_PlainFlow(new Plain(service))).tryRun();

        assertThat(((FlowException) failure(result).getCause()).runId()).isEqualTo(result.runId());
    }

    @Test
    void aListenerHearsTheIdOfEachResult() {
        Set<String> heard = new HashSet<>();
        var flow = new RunIdTest_PlainFlow(
                new Plain(service),
                RunOptions.builder()
                        .listener(event -> heard.add(event.run().id()))
                        .build());

        String first = flow.tryRun().runId();
        String second = flow.tryRun().runId();

        assertThat(heard).containsExactly(first, second);
    }
}
