package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;

/** Carries a value from one item to the next. */
@Workflow(input = RunningBalance.Statement.class)
public class RunningBalance {
    public record Statement(long opening, List<Long> payments) {}

    @Step("balances")
    @Loop(items = "payments", from = "opening")
    long apply(long payment, @Previous long balance) {
        return balance + payment;
    }
}
