package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Service;
import java.time.Duration;
import java.util.function.Supplier;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;

/** The {@code RetryTemplate} of Spring Framework. Its timeout interrupts no call, so it sits that workload out. */
public final class WithSpring extends RetryingCode {
    private final RetryTemplate template = new RetryTemplate(
            RetryPolicy.builder().maxRetries(RETRIES).delay(Duration.ZERO).build());

    public WithSpring(Service service) {
        super(service);
    }

    @Override
    <T> T retry(Supplier<T> call) {
        return template.invoke(call);
    }

    @Override
    RetryingCode rebuilt() {
        return new WithSpring(service);
    }
}
