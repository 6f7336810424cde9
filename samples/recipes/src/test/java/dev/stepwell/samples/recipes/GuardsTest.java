package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class GuardsTest {
    private static final Trip.Destination OSLO = new Trip.Destination("Oslo");

    private final VirtualClock clock = new VirtualClock();
    private final RunOptions options = RunOptions.builder().clock(clock).build();

    @Test
    void parallelStepsShareTheirTime() {
        assertThat(new TripFlow(new Trip(taking(8), taking(9)), options).run(OSLO))
                .isEqualTo(17);
    }

    @Test
    void theDeadlineInterruptsWhatIsLate() {
        TripFlow.Result result = new TripFlow(new Trip(taking(8), taking(11)), options).tryRun(OSLO);

        assertThat(result.failure().orElseThrow().reason()).isEqualTo(Reason.DEADLINE);
        assertThat(result.flight().value()).isEqualTo(8);
    }

    @Test
    void aStartedRunCanBeCancelled() {
        Api<String, Integer> hanging = city -> {
            new CountDownLatch(1).await();
            return 0;
        };
        var flow = new TripFlow(new Trip(hanging, hanging), options);

        RunHandle<TripFlow.Result> handle = flow.start(new Trip.Destination("Oslo"));
        handle.cancel();
        TripFlow.Result result = handle.result().join();

        assertThat(result.failure().orElseThrow().reason()).isEqualTo(Reason.CANCELLED);
    }

    @Test
    void aSlowCallTimesOutAndFallsBack() {
        Api<String, String> slow = city -> {
            clock.sleep(Duration.ofMinutes(5));
            return "sunny";
        };
        var node = new WeatherNodes.ForecastNode(new Weather(slow), options);

        Outcome<String> forecast = node.tryRun("Oslo");

        assertThat(forecast.reason()).isEqualTo(Reason.FALLBACK);
        assertThat(forecast.error().orElseThrow()).isInstanceOf(TimeoutException.class);
        assertThat(forecast.attempts()).isEqualTo(2);
    }

    @Test
    void anOpenBreakerMakesNoCall() {
        var provider = new Recording("Oslo", "Oslo", "Oslo", "Oslo");
        var node = new WeatherNodes.ForecastNode(new Weather(provider), options);

        for (int run = 0; run < 3; run++) {
            assertThat(node.run("Oslo")).isEqualTo("No forecast for Oslo");
        }

        assertThat(provider.requests).hasSize(4);
    }

    @Test
    void aNodeNeedsNoOptions() {
        var provider = new Recording();

        var forecast = new WeatherNodes.ForecastNode(new Weather(provider)); // Keep it: it holds the breaker.
        String text = forecast.run("Oslo");

        assertThat(text).isEqualTo("OSLO");
    }

    private Api<String, Integer> taking(int seconds) {
        return city -> {
            clock.sleep(Duration.ofSeconds(seconds));
            return seconds;
        };
    }
}
