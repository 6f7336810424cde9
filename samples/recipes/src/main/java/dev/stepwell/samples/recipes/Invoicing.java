package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;

/** Keys: by name, by path, and from a step above. */
@Workflow(input = Invoicing.Sale.class, output = "total")
public record Invoicing(Api<String, Integer> vatRates) {
    public record Customer(String name, String country) {}

    public record Sale(Customer customer, long net) {}

    @Step("percent")
    int vatRate(@Key("customer.country") String country) throws Exception {
        return vatRates.call(country);
    }

    @Step
    long total(long net, int percent) {
        return net + net * percent / 100;
    }

    @Step
    String letter(Customer customer, long total) {
        return customer.name() + " owes " + total;
    }
}
