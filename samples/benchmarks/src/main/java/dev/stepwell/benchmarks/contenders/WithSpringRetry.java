package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Service;
import java.util.function.Supplier;
import org.springframework.retry.support.RetryTemplate;

/** Spring Retry, through its template, which is what its annotations call from a proxy. */
public final class WithSpringRetry extends RetryingCode {
    private final RetryTemplate template =
            RetryTemplate.builder().maxAttempts(RETRIES + 1).noBackoff().build();

    public WithSpringRetry(Service service) {
        super(service);
    }

    @Override
    <T> T retry(Supplier<T> call) {
        return template.execute(context -> call.get());
    }

    @Override
    RetryingCode rebuilt() {
        return new WithSpringRetry(service);
    }
}
