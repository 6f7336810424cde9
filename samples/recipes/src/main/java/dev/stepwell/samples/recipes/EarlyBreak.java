package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;

/** Asks suppliers in turn, and stops at the first whose price is low enough. */
@Workflow(input = EarlyBreak.Tender.class)
public record EarlyBreak(Api<String, Integer> prices) {
    public record Tender(List<String> suppliers, int limit) {}

    @Step("quotes")
    @Loop(items = "suppliers", max = 20, until = "cheapEnough")
    int quote(String supplier) throws Exception {
        return prices.call(supplier);
    }

    boolean cheapEnough(int price, int limit) {
        return price <= limit;
    }
}
