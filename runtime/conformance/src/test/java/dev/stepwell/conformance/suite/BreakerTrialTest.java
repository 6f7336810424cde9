package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A slow call that was admitted before a breaker opened may end while the trial is under way. It is not the trial. */
class BreakerTrialTest extends LocalCases {
    /** The breaker opens at once, the trial runs from minute 10 to 13, and the slow call ends at minute 11. */
    @Workflow
    record Timeline(Service service, Consumer<String> call) {
        @Step(parallel = "all")
        void slow() {
            call.accept("slow");
        }

        @Step(parallel = "all")
        void trial() throws Exception {
            service.call("until the slow call has begun");
            call.accept("x");
            call.accept("x");
            service.call("until the cool-down is over");
            call.accept("trial");
            call.accept("after");
        }

        @Step(parallel = "all")
        void meanwhile() throws Exception {
            service.call("until the slow call has ended");
            call.accept("meanwhile");
        }
    }

    @Workflow(input = Items.class)
    record Around() {
        @Step
        @Subflow(LoopCases.Each.class)
        @CircuitBreaker(failures = 2, coolDown = "10m")
        Items child(List<String> items) {
            return new Items(items);
        }
    }

    private void play(boolean subflow, boolean slowSucceeds, boolean trialSucceeds) {
        var child = new LoopCases_EachFlow(new LoopCases.Each(service));
        Consumer<Items> flow = subflow
                ? new BreakerTrialTest_AroundFlow(new Around(), child, options.build())::tryRun
                : new BreakerCases_FusedFlow(new BreakerCases.Fused(service), options.build())::tryRun;
        service.fail("x");
        service.take("until the slow call has begun", Duration.ofMillis(1));
        service.take("until the cool-down is over", Duration.ofMinutes(10));
        service.take("until the slow call has ended", Duration.ofMinutes(12));
        script("slow", 11, slowSucceeds);
        script("trial", 3, trialSucceeds);

        new BreakerTrialTest_TimelineFlow(new Timeline(service, name -> flow.accept(Items.of(name))), options.build())
                .run();

        assertThat(service.count("trial")).isEqualTo(1);
        assertThat(service.count("meanwhile")).isEqualTo(0);
    }

    private void script(String name, int minutes, boolean succeeds) {
        service.on(name, number -> {
            clock.sleep(Duration.ofMinutes(minutes));
            if (!succeeds) {
                throw new IOException(name);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itsSuccessDoesNotCloseTheBreaker(boolean subflow) {
        play(subflow, true, false);

        assertThat(service.count("after")).isEqualTo(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itsFailureDoesNotKeepTheTrialFromClosingIt(boolean subflow) {
        play(subflow, false, true);

        assertThat(service.count("after")).isEqualTo(1);
    }
}
