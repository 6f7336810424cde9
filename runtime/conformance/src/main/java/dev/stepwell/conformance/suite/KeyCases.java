package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Steps, the keys between them, and paths. */
abstract class KeyCases extends Cases {
    record Order(String id, int quantity) {}

    @Workflow(input = Order.class)
    record Chain(Service service) {
        @Step("label")
        String first(String id) throws Exception {
            return service.call(id);
        }

        @Step
        long doubled(Integer quantity) {
            return 2L * quantity;
        }

        @Step
        void record(String label) throws Exception {
            service.call("record " + label);
        }

        @Step
        String summary(@Key("label") CharSequence text, long doubled, Outcome<Void> record) {
            return text + " x" + doubled + " " + record.status();
        }
    }

    @Test
    void stepsRunTopToBottomAndReadTheKeysAbove() {
        var result = flow(KeyCases_ChainFlow::new, new Chain(service)).run(new Order("a", 21));

        assertThat(result.succeeded()).isTrue();
        assertThat(result.failure()).isEmpty();
        assertThat(result.summary().value()).isEqualTo("A x42 SUCCEEDED");
        assertSucceeded(result.label(), Reason.COMPLETED);
        assertThat(result.label().attempts()).isEqualTo(1);
        assertCalls("a", "record A");
        assertWaitsInSeconds();
    }

    @Test
    void aFailedStepEndsTheRunAndKeepsWhatWasFinished() {
        service.fail("record A");

        var result = flow(KeyCases_ChainFlow::new, new Chain(service)).run(new Order("a", 1));

        assertThat(result.label().value()).isEqualTo("A");
        assertFailed(result.record(), Reason.CALL_FAILED);
        assertThat(errorOf(result.record())).isEqualTo("IOException: record A #1");
        assertNotRun(result.summary());
    }

    @Test
    void aValueThatIsNotThereCannotBeRead() {
        service.fail("a");

        var result = flow(KeyCases_ChainFlow::new, new Chain(service)).run(new Order("a", 1));

        assertThrows(RuntimeException.class, () -> result.label().value());
        assertThrows(RuntimeException.class, () -> result.summary().value());
    }

    @Test
    void theResultHasTheRunsId() {
        String id = newId();

        var result =
                flow(KeyCases_ChainFlow::new, new Chain(service)).deployment().run(id, new Order("a", 1));

        assertThat(result.runId()).isEqualTo(id);
    }

    record Nulls() {
        @Step
        String nothing() {
            return null;
        }

        @Step
        String seen(String nothing) {
            return "saw " + nothing;
        }
    }

    @Test
    void nullIsAValue() {
        var result = flow(KeyCases_NullsFlow::new, new Nulls()).run();

        assertSucceeded(result.nothing(), Reason.COMPLETED);
        assertThat(result.nothing().value()).isNull();
        assertThat(result.seen().value()).isEqualTo("saw null");
    }

    /** A bean, with one property behind a getter and one in a field. */
    public static final class Address {
        public List<String> lines;
        private String city;

        public String getCity() {
            return city;
        }

        public void setCity(String city) {
            this.city = city;
        }
    }

    record Customer(Address address, Integer age) {
        String secret() {
            return Optional.ofNullable(address)
                    .orElseThrow(() -> new IllegalStateException("no secret"))
                    .getCity();
        }
    }

    record Visit(Customer customer) {}

    @Workflow(input = Visit.class)
    record Paths(Service service) {
        @Step
        @Retry
        String town(@Key("customer.address.city") String city, @Key("customer.age") int age) throws Exception {
            return service.call(city + age);
        }

        @Step
        @Loop(items = "customer.address.lines")
        String shouted(String line) throws Exception {
            return service.call(line);
        }
    }

    @Test
    void aPathGoesThroughComponentsGettersAndFields() {
        var result = flow(KeyCases_PathsFlow::new, new Paths(service)).run(new Visit(new Customer(address(), 7)));

        assertThat(result.town().value()).isEqualTo("OSLO7");
        assertThat(result.shouted().values()).containsExactly("X", "Y").inOrder();
    }

    @Test
    void aNullOnAPathFailsTheStepUnretriedAndNamesTheKey() {
        var result = flow(KeyCases_PathsFlow::new, new Paths(service)).run(new Visit(new Customer(null, 7)));

        assertFailed(result.town(), Reason.BAD_KEY);
        assertThat(failure(result)).hasMessageThat().contains("customer.address");
        assertCalls();
        assertWaitsInSeconds();
    }

    @Test
    void aNullReadAsAPrimitiveFailsTheStepAndNamesTheKey() {
        var result = flow(KeyCases_PathsFlow::new, new Paths(service)).run(new Visit(new Customer(address(), null)));

        assertFailed(result.town(), Reason.BAD_KEY);
        assertThat(failure(result)).hasMessageThat().contains("customer.age");
    }

    @Workflow(input = Visit.class)
    record Prying() {
        @Step
        String told(@Key("customer.secret") String secret) {
            return secret;
        }
    }

    @Test
    void aGetterThatThrowsFailsTheStep() {
        var result = flow(KeyCases_PryingFlow::new, new Prying()).run(new Visit(new Customer(null, 1)));

        assertFailed(result.told(), Reason.BAD_KEY);
        assertThat(text(rootCause(failure(result)))).isEqualTo("IllegalStateException: no secret");
    }

    private static Address address() {
        Address address = new Address();
        address.setCity("oslo");
        address.lines = List.of("x", "y");
        return address;
    }
}
