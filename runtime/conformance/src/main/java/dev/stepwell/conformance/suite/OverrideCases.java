package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.Reason;
import java.util.Properties;
import org.junit.jupiter.api.Test;

/** Overrides change what a run does. */
abstract class OverrideCases extends Cases {
    private void override(String key, String value) {
        Properties properties = new Properties();
        properties.setProperty(key, value);
        options.overrides(properties);
    }

    @Test
    void retriesCanBeLoweredAndTheirWaitsChanged() {
        override("stepwell.Twice.answer.retry.max", "1");
        override("stepwell.Twice.answer.backoff.initial", "45s");
        service.fail("a");

        flow(RetryCases_TwiceFlow::new, new RetryCases.Twice(service)).run();

        assertCalls("a", "a");
        assertWaitsInSeconds(45);
    }

    @Test
    void aLoopsMaxCanBeLowered() {
        override("stepwell.Each.done.loop.max", "2");

        var result = flow(LoopCases_EachFlow::new, new LoopCases.Each(service)).run(Items.count(3));

        assertFailed(result.done(), Reason.TOO_MANY_ITEMS);
    }

    @Test
    void concurrencyCanBeRaised() {
        override("stepwell.Each.done.loop.concurrency", "3");
        service.meet("a", "b", "c");

        var result = flow(LoopCases_EachFlow::new, new LoopCases.Each(service)).run(Items.of("a", "b", "c"));

        assertThat(result.joined().value()).isEqualTo("A0,B1,C2");
    }

    @Test
    void aPollsPauseAndMaxCanBeChangedFromTheEnvironment() {
        override("STEPWELL_POLLING_POLLS_UNTIL_EVERY", " 7 s ");
        override("STEPWELL_POLLING_POLLS_UNTIL_MAX", "3");

        flow(UntilCases_PollingFlow::new, new UntilCases.Polling(service)).run(new UntilCases.Job(9));

        assertWaitsInSeconds(7, 7);
    }

    @Test
    void overridesReachASubflow() {
        override("stepwell.Row.cells.retry.max", "0");
        service.fail("a");
        var row = new SubflowCases_RowFlow(new SubflowCases.Row(service));

        flow(built -> new SubflowCases_TableFlow(new SubflowCases.Table(), row, built))
                .run(Items.of("a"));

        assertCalls("a");
    }
}
