package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** {@code @Loop}, one item at a time. */
abstract class LoopCases extends Cases {
    @Workflow(input = Items.class)
    record Each(Service service) {
        @Step
        @Loop(items = "items", max = 7)
        String done(String item, @Index int index) throws Exception {
            return service.call(String.valueOf(item)) + index;
        }

        @Step
        String joined(List<String> done) {
            return String.join(",", done);
        }
    }

    private LoopCases_EachFlow.Result each(Items items) {
        return flow(LoopCases_EachFlow::new, new Each(service)).run(items);
    }

    @Test
    void everyItemIsCalledOnceInOrderWithItsIndex() {
        var result = each(Items.of("a", "b", "c", "d", "e", "f", "g"));

        assertThat(result.joined().value()).isEqualTo("A0,B1,C2,D3,E4,F5,G6");
        assertSucceeded(result.done(), Reason.COMPLETED);
        assertThat(result.done().iterations()).isEqualTo(7);
        assertThat(result.done().attempts()).isEqualTo(7);
        assertThat(result.done().errors()).isEmpty();
        assertCalls("a", "b", "c", "d", "e", "f", "g");
    }

    @Test
    void noItemsIsASuccess() {
        var result = each(Items.of());

        assertSucceeded(result.done(), Reason.COMPLETED);
        assertThat(result.done().iterations()).isEqualTo(0);
        assertThat(result.joined().value()).isEmpty();
    }

    @Test
    void nullIsAnItem() {
        var result = each(Items.of("a", null));

        assertThat(result.done().values()).containsExactly("A0", "NULL1").inOrder();
        assertThat(result.done().results().get(1).item()).isNull();
    }

    @Test
    void tooManyItemsFailTheStepBeforeAnyCall() {
        var result = each(Items.count(8));

        assertFailed(result.done(), Reason.TOO_MANY_ITEMS);
        assertThat(result.done().iterations()).isEqualTo(0);
        assertThat(failure(result)).hasMessageThat().contains("key \"items\" has 8 items, and the loop's max is 7");
        assertCalls();
    }

    @Test
    void aNullCollectionFailsTheStepAndNamesTheKey() {
        var result = each(new Items(null));

        assertFailed(result.done(), Reason.BAD_KEY);
        assertThat(errorOf(result.done())).contains("items");
    }

    @Test
    void aFailedItemFailsTheStepAndTheOthersKeepTheirResults() {
        service.fail("c");

        var result = each(Items.of("a", "b", "c", "d"));

        assertFailed(result.done(), Reason.ITEMS_FAILED);
        assertThat(result.done().values()).containsExactly("A0", "B1", "D3").inOrder();
        assertThat(indexes(result.done().results())).containsExactly(0, 1, 2, 3).inOrder();
        assertThat(indexes(result.done().errors())).containsExactly(2);
        var failed = result.done().errors().get(0);
        assertThat(failed.item()).isEqualTo("c");
        assertThat(failed.succeeded()).isFalse();
        assertThat(failed.attempts()).isEqualTo(1);
        assertThat(text(failed.error().orElseThrow())).isEqualTo("IOException: c #1");
        assertThrows(RuntimeException.class, failed::value);
        var after = result.done().results().get(3);
        assertThat(after.succeeded()).isTrue();
        assertThat(after.value()).isEqualTo("D3");
        assertThat(after.error()).isEmpty();
        assertNotRun(result.joined());
    }

    @Test
    void allFailuresAreCollectedAndTheFirstIsReported() {
        service.fail("b", "e");

        var result = each(Items.of("a", "b", "c", "d", "e"));

        assertThat(indexes(result.done().errors())).containsExactly(1, 4).inOrder();
        assertThat(failure(result).index()).hasValue(1);
        assertThat(text(failure(result).getCause())).isEqualTo("IOException: b #1");
    }

    @Workflow(input = Items.class)
    record Search(Service service) {
        @Step
        @Loop(items = "items", until = "isHit")
        String tried(String item) throws Exception {
            return service.call(item);
        }

        boolean isHit(String value) {
            return value.equals("HIT");
        }
    }

    @Test
    void untilEndsTheLoopAndKeepsThatValue() {
        var result = flow(LoopCases_SearchFlow::new, new Search(service)).run(Items.of("a", "b", "c", "hit", "e"));

        assertSucceeded(result.tried(), Reason.CONDITION_MET);
        assertThat(result.tried().values())
                .containsExactly("A", "B", "C", "HIT")
                .inOrder();
        assertThat(result.tried().iterations()).isEqualTo(4);
        assertCalls("a", "b", "c", "hit");
    }

    @Test
    void untilThatIsNeverTrueLetsTheLoopComplete() {
        var result = flow(LoopCases_SearchFlow::new, new Search(service)).run(Items.of("a", "b"));

        assertSucceeded(result.tried(), Reason.COMPLETED);
    }

    @Test
    void untilForgivesNoEarlierFailure() {
        service.fail("a");

        var result = flow(LoopCases_SearchFlow::new, new Search(service)).run(Items.of("a", "hit", "c"));

        assertFailed(result.tried(), Reason.ITEMS_FAILED);
        assertThat(result.tried().values()).containsExactly("HIT");
        assertCalls("a", "hit");
    }

    @Workflow(input = Items.class)
    record Folding(Service service) {
        @Step
        @Loop(items = "items", tolerate = "100%")
        String chain(String item, @Previous Optional<String> previous) throws Exception {
            String answer = service.call(item);
            return item.equals("null") ? null : previous.orElse("^") + answer;
        }
    }

    @Test
    void previousIsTheLastSuccessfulValue() {
        service.fail("a", "c", "d");

        var result = flow(LoopCases_FoldingFlow::new, new Folding(service)).run(Items.of("a", "b", "c", "d", "e"));

        assertThat(result.chain().values()).containsExactly("^B", "^BE").inOrder();
    }

    @Test
    void aNullCannotBeAnOptionalPreviousAndFailsTheStep() {
        var result = flow(LoopCases_FoldingFlow::new, new Folding(service)).run(Items.of("null", "b"));

        assertThat(result.chain().status()).isEqualTo(Status.FAILED);
        assertCalls("null");
    }

    record Sum(int start, List<Integer> numbers) {}

    @Workflow(input = Sum.class)
    record Summing() {
        @Step
        @Loop(items = "numbers", from = "start")
        int totals(int number, @Previous int total) {
            return total + number;
        }
    }

    @Test
    void fromIsTheFirstPrevious() {
        var result = flow(LoopCases_SummingFlow::new, new Summing()).run(new Sum(100, List.of(1, 2, 3, 4)));

        assertThat(result.totals().values()).containsExactly(101, 103, 106, 110).inOrder();
    }
}
