package dev.stepwell.opentelemetry;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.FlowClock;
import io.opentelemetry.api.baggage.Baggage;
import io.opentelemetry.api.trace.Tracer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Charges accounts on worker threads. An account's first word says how the bank treats it. */
@Workflow(input = Billing.Input.class)
class Billing {
    record Input(List<String> accounts, boolean auditFails) {}

    @Workflow(input = Audit.Input.class)
    static class Audit {
        record Input(boolean fails) {}

        @Step
        @RateLimit("1/min")
        @CircuitBreaker(failures = 1, coolDown = "1h")
        boolean record(boolean fails) throws IOException {
            if (fails) {
                throw new IOException("secret ledger");
            }
            return true;
        }
    }

    final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final Tracer tracer;
    final FlowClock clock;

    Billing(Tracer tracer, FlowClock clock) {
        this.tracer = tracer;
        this.clock = clock;
    }

    @Step
    @Loop(items = "accounts", max = 200, concurrency = 4)
    @Retry(max = 1, backoff = @Backoff(initial = "3s", jitter = Jitter.NONE))
    @Fallback(value = "invoice", on = IOException.class)
    @Undo("refund")
    String charge(String account, @Index int index, Attempt attempt) throws IOException, InterruptedException {
        threads.add(Thread.currentThread());
        tracer.spanBuilder("bank")
                .setAttribute("expected", "charge[" + index + "]#" + attempt.number())
                .setAttribute("tenant", Baggage.current().getEntryValue("tenant"))
                .startSpan()
                .end();
        clock.sleep(Duration.ofSeconds(2));
        if (account.startsWith("closed") || (account.startsWith("flaky") && attempt.number() == 1)) {
            throw new IOException("cannot charge " + account);
        }
        if (account.startsWith("frozen")) {
            throw new IllegalStateException(account);
        }
        if (account.startsWith("fatal")) {
            throw new LinkageError();
        }
        return "receipt of " + account;
    }

    String invoice(Exception error) {
        tracer.spanBuilder("post").startSpan().end();
        return "invoice";
    }

    void refund(String receipt) {}

    @Step
    @Subflow(Audit.class)
    Audit.Input audit(boolean auditFails) {
        return new Audit.Input(auditFails);
    }
}
