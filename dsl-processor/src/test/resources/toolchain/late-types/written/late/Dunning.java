package late;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;

/** A generated input, and a subflow that waits longer than this class does. */
@Workflow(input = Bill.class)
public class Dunning {
    @Step
    @Loop(items = "invoices")
    @Subflow(Billing.class)
    void remind(Invoice invoice) {}
}
