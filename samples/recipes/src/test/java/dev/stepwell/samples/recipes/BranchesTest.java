package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BranchesTest {
    private final List<String> auditLog = new ArrayList<>();

    @Test
    void oneOfTwoStepsDefinesTheKey() {
        var flow = new RefundsFlow(new Refunds(cents -> false, new Recording(), auditLog));

        assertThat(flow.run(new Refunds.Claim("acme", 500))).isEqualTo("Refunded, with voucher ACME");
        assertThat(flow.run(new Refunds.Claim("acme", 50_000))).isEqualTo("Declined, with voucher ACME");
    }

    @Test
    void anOptionalStepMayFail() {
        var flow = new RefundsFlow(new Refunds(cents -> true, new Recording("acme"), auditLog));

        assertThat(flow.run(new Refunds.Claim("acme", 500))).isEqualTo("Refunded");
    }

    @Test
    void anAlwaysStepSeesTheFailure() {
        Api<Long, Boolean> away = cents -> {
            throw new IOException("out of office");
        };
        var flow = new RefundsFlow(new Refunds(away, new Recording(), auditLog));

        assertThat(flow.tryRun(new Refunds.Claim("acme", 50_000)).succeeded()).isFalse();
        assertThat(auditLog).containsExactly("acme: NOT_RUN");
    }
}
