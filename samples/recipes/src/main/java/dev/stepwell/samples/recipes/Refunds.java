package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Outcome;
import java.util.List;
import java.util.Optional;

/** Branches: one of two steps, a step that may fail, and one that always runs. */
@Workflow(input = Refunds.Claim.class, output = "reply")
public record Refunds(Api<Long, Boolean> manager, Api<String, String> vouchers, List<String> auditLog) {
    public record Claim(String customer, long cents) {}

    @Step(value = "approved", when = "isLarge")
    boolean askManager(long cents) throws Exception {
        return manager.call(cents);
    }

    @Step(value = "approved", unless = "isLarge")
    boolean approveAtOnce() {
        return true;
    }

    boolean isLarge(long cents) {
        return cents > 10_000;
    }

    @Step(optional = true)
    String voucher(String customer) throws Exception {
        return vouchers.call(customer);
    }

    @Step
    String reply(boolean approved, Optional<String> voucher) {
        return (approved ? "Refunded" : "Declined")
                + voucher.map(code -> ", with voucher " + code).orElse("");
    }

    @Step(always = true)
    void audit(String customer, Outcome<String> reply) {
        auditLog.add(customer + ": " + reply.status());
    }
}
