package dev.stepwell.samples.spring;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.LoopResult;
import java.io.IOException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The steps, an ordinary bean. The flow calls them through its proxy, so each attempt is one transaction. */
@Service
@Workflow(input = Batch.class)
public class Payouts {
    private final JdbcClient database;
    private final Bank bank;

    Payouts(JdbcClient database, Bank bank) {
        this.database = database;
        this.bank = bank;
    }

    @Step("paid")
    @Loop(items = "payments", max = 1000, tolerate = "50%")
    @Retry(max = 5)
    @Transactional(rollbackFor = Exception.class)
    long pay(Payment payment, Attempt attempt) throws IOException, InterruptedException {
        // A crash just after the commit repeats this call, with the same key.
        database.sql("INSERT INTO ledger VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                .params(attempt.idempotencyKey(), payment.account(), payment.cents())
                .update();
        bank.transfer(attempt.idempotencyKey(), payment);
        return payment.cents();
    }

    @Step
    long total(LoopResult<Payment, Long> paid) {
        return paid.values().stream().mapToLong(Long::longValue).sum();
    }
}
