package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Reason;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

/** Keys that no step reads in full, which a result holds as plain values. Their full reads must lack nothing. */
abstract class PlainKeyCases extends Cases {
    record Name(String name) {}

    /** A call whose name has a dash gives null. */
    @Workflow(input = Name.class)
    @Retry(max = 1)
    record Three(Service service) {
        @Step
        String first(String name) throws Exception {
            return callOrNull(name + "1");
        }

        @Step(value = "second", when = "isLeft")
        @Fallback("spare")
        String left(String name) throws Exception {
            return callOrNull(name + "L");
        }

        @Step(value = "second", unless = "isLeft")
        String right(String name) throws Exception {
            return callOrNull(name + "R");
        }

        @Step
        String third(String name, String first, String second) throws Exception {
            service.call(name + "3");
            return first + " " + second;
        }

        boolean isLeft(String name) throws Exception {
            service.call(name + "?");
            return name.startsWith("a");
        }

        String spare(Exception error) {
            return "spare";
        }

        private String callOrNull(String name) throws Exception {
            String value = service.call(name);
            return name.contains("-") ? null : value;
        }
    }

    private PlainKeyCases_ThreeFlow.Result run(String name) {
        return flow(PlainKeyCases_ThreeFlow::new, new Three(service)).run(new Name(name));
    }

    @Test
    void aCallThatSucceedsAtOnceCountsOneAttempt() {
        var result = run("b");

        assertSucceeded(result.first(), Reason.COMPLETED);
        assertThat(result.first().attempts()).isEqualTo(1);
        assertThat(result.second().value()).isEqualTo("BR");
        assertThat(result.third().value()).isEqualTo("B1 BR");
    }

    @Test
    void aNullIsASuccessAndDoesNotRunTheOtherStepOfAPair() {
        var result = run("a-");

        assertSucceeded(result.first(), Reason.COMPLETED);
        assertSucceeded(result.second(), Reason.COMPLETED);
        assertThat(result.second().value()).isNull();
        assertThat(result.third().value()).isEqualTo("null null");
        assertCalls("a-1", "a-?", "a-L", "a-3");
    }

    @Test
    void eachKeyKeepsItsOwnRetriesAndFallback() {
        service.failFirst(1, "a1");
        service.fail("aL");

        var result = run("a");

        assertSucceeded(result.first(), Reason.COMPLETED);
        assertThat(result.first().attempts()).isEqualTo(2);
        assertThat(result.second().reason()).isEqualTo(Reason.FALLBACK);
        assertThat(errorOf(result.second())).isEqualTo("IOException: aL #2");
        assertThat(result.third().attempts()).isEqualTo(1);
        assertThat(result.third().value()).isEqualTo("A1 spare");
    }

    @Test
    void aFailedStepHasNoValueAndThoseBelowAreNotRun() {
        service.fail("bR");

        var result = run("b");

        assertThat(result.first().value()).isEqualTo("B1");
        assertFailed(result.second(), Reason.RETRIES_EXHAUSTED);
        assertThrows(NoSuchElementException.class, result.second()::value);
        assertNotRun(result.third());
    }

    @Test
    void aConditionThatThrowsFailsThePairsKey() {
        service.fail("b?");

        var result = run("b");

        assertFailed(result.second(), Reason.HELPER_FAILED);
        assertThat(failure(result).step()).isEqualTo("left");
        assertCalls("b1", "b?");
    }
}
