package golden;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import java.io.IOException;

/** Calls that stand alone. */
@Nodes
interface Weather {
    @Step
    @Retry(whenResult = "isStale", within = "30s")
    String forecast(String city, int days) throws IOException;

    boolean isStale(String text);

    @Step
    @Loop(items = "cities", until = "isFreezing")
    double temperature(String city);

    boolean isFreezing(double degrees);
}
