package dev.stepwell.temporal.flows.changed;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Shop;

/** A later version of the workflow, with a step inserted. */
@Workflow(input = Cart.class)
public record Checkout(Shop shop) {
    @Step
    void screen() throws Exception {
        shop.call("screen");
    }

    @Step("holds")
    @Loop(items = "items")
    String hold(String item) throws Exception {
        return shop.call(item);
    }

    @Step("receipt")
    String pay(String customer) throws Exception {
        return shop.call("pay");
    }
}
