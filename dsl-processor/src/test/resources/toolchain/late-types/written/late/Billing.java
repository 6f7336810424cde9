package late;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Step;

/** Generated types in a step's signature. */
public class Billing {
    @Step
    Invoice invoice() throws Overdue {
        return new Invoice(1);
    }

    @Step
    int due(@Key("invoice.total") int total) {
        return total;
    }
}
