package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;

/** Guards single calls of a service class, with no workflow around them. */
@Nodes
public record Weather(Api<String, String> provider) {
    @Step
    @Fallback("unknown")
    @Retry(max = 1)
    @CircuitBreaker(failures = 4, coolDown = "1m")
    @RateLimit("10/s")
    @Timeout("2s")
    String forecast(String city) throws Exception {
        return provider.call(city);
    }

    String unknown(Exception error, String city) {
        return "No forecast for " + city;
    }
}
