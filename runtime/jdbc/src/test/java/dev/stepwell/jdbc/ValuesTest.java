package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.JournalException.Kind.NOT_STORABLE;
import static dev.stepwell.jdbc.Remote.CRASH;
import static dev.stepwell.jdbc.Remote.FAIL;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.json.JsonCodec;
import dev.stepwell.runtime.ItemResult;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ValuesTest extends OnBothDatabases {
    sealed interface Payment {}

    record Card(BigDecimal amount) implements Payment {}

    record Cash() implements Payment {}

    @Workflow(input = Items.class)
    record Typed(Remote remote) {
        @Step
        List<Long> ids() {
            return List.of(1L, 2L);
        }

        @Step
        @Loop(items = "ids", tolerate = "1")
        Payment pay(long id) throws Exception {
            remote.call("pay " + id);
            return new Card(new BigDecimal("1.10"));
        }

        @Step
        Payment none() {
            return null;
        }

        @Step
        @Loop(items = "items")
        String report(String item, LoopResult<Long, Payment> pay, Outcome<Payment> none) throws Exception {
            ItemResult<Long, Payment> failed = pay.errors().get(0);
            assertThat(none.value()).isNull();
            return remote.call(item) + " " + pay.values() + " " + failed.item() + " "
                    + failed.error().orElseThrow().getMessage();
        }
    }

    @Workflow
    record Untyped(Remote remote) {
        @Step
        String paid() throws Exception {
            return remote.call("paid");
        }

        @Step("extras")
        Map<String, Object> fetch() {
            return Map.of();
        }
    }

    static class Animal {}

    static class Dog extends Animal {}

    @Workflow
    record Sliced(Remote remote, Animal animal) {
        @Step
        @Undo("refund")
        String paid() throws Exception {
            return remote.call("paid");
        }

        void refund(String value) throws Exception {
            remote.call("refund");
        }

        @Step("pet")
        @Retry
        Animal adopt() throws Exception {
            remote.call("adopt");
            return animal;
        }
    }

    static final class Money {
        final long cents;

        Money(long cents) {
            this.cents = cents;
        }
    }

    abstract static class MoneyMixIn {
        @JsonCreator
        MoneyMixIn(@JsonProperty("cents") long cents) {}
    }

    @Workflow
    record Priced() {
        @Step
        Money price() {
            return new Money(110);
        }
    }

    @Test
    void valuesComeBackEqualAndOfTheDeclaredTypes() {
        var flow = new ValuesTest_TypedFlow(new Typed(remote.on("pay 2", FAIL).on("a", CRASH)), options());
        crashes(() -> flow.run("r", Items.of("a")));

        var result = flow.tryRun("r", Items.of("a"));
        assertThat(result.ids().value()).containsExactly(1L, 2L).inOrder();
        assertThat(result.pay().values()).containsExactly(new Card(new BigDecimal("1.10")));
        assertThat(result.none().value()).isNull();
        assertThat(result.report().values()).containsExactly("A [Card[amount=1.10]] 2 down");
    }

    @Test
    void aTypeThatCannotBeStoredIsRefusedBeforeTheFirstCall() {
        var flow = new ValuesTest_UntypedFlow(new Untyped(remote), options());
        assertThat(refusal(NOT_STORABLE, () -> flow.tryRun("r"))).contains("key 'extras' of Untyped cannot be stored");
        assertThat(remote.takeCalls()).isEmpty();
        assertThat(journal.progress("Untyped", "r")).isEmpty();
    }

    @Test
    void aValueThatDoesNotReadBackStopsTheRunAtOnceAndLeavesItResumable() {
        var flow = new ValuesTest_SlicedFlow(new Sliced(remote, new Dog()), options());
        assertThat(refusal(NOT_STORABLE, () -> flow.tryRun("r"))).contains("key 'pet' of Sliced does not read back");
        assertThat(remote.takeCalls()).containsExactly("paid", "adopt").inOrder();

        new ValuesTest_SlicedFlow(new Sliced(remote, new Animal()), options()).run("r");
        assertThat(remote.takeCalls()).containsExactly("adopt");
    }

    @Test
    void aMapperOfOnesOwnStoresWhatTheStandardOneCannot() {
        refusal(NOT_STORABLE, () -> new ValuesTest_PricedFlow(new Priced(), options()).run("r"));
        var dataSource = database.source();

        var mapper = JsonCodec.mapperBuilder()
                .addMixIn(Money.class, MoneyMixIn.class)
                .build();
        try (var journal = JdbcJournal.builder().codec(JsonCodec.of(mapper)).open(dataSource)) {
            var flow = new ValuesTest_PricedFlow(new Priced(), with(journal));
            flow.run("r");
            assertThat(journal.resume(flow, "r").price().value().cents).isEqualTo(110);
        }
    }

    @Test
    void anyTextIsARunIdOrAValue() {
        List<String> ids = List.of(
                "a\0", "a\\0000", "\ud800", "?", "'; DROP TABLE stepwell_runs; --", "A", "a", "a ", "\ud83d\ude00$1");
        BookingFlow flow = new BookingFlow(new Booking(remote), options());
        List<String> outputs =
                ids.stream().map(id -> flow.run(id, Items.of(id))).toList();
        remote.takeCalls();

        assertThat(journal.runs(RunState.SUCCEEDED).stream().map(StoredRun::id).toList())
                .isEqualTo(ids);
        assertThat(ids.stream()
                        .map(id -> journal.resume(flow, id).confirm().value())
                        .toList())
                .isEqualTo(outputs);
        assertThat(remote.takeCalls()).isEmpty();
    }

    @Test
    void aRunIdIsAsLongAsAnIndexAllows() {
        BookingFlow flow = new BookingFlow(new Booking(remote), options());
        StringBuilder id = new StringBuilder();
        new SplittableRandom(1).ints(800, 0x4e00, 0x9fff).forEach(id::appendCodePoint);
        assertThat(flow.tryRun(id.toString(), Items.of()).succeeded()).isTrue();
        assertThat(assertThrows(IllegalArgumentException.class, () -> flow.run(id + "x", Items.of())))
                .hasMessageThat()
                .contains("2400 bytes");
    }
}
