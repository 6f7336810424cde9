package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Workflow;

/** Stepwell's workflows without a loop. */
final class Calls {
    private Calls() {}

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Plain(Service service) {
        @Step
        int once(String text) {
            return service.length(text);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Retried(Service service) {
        @Step
        int once(String text) {
            return service.failsTwice(text);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Timed(Service service) {
        @Step
        @Timeout("10s")
        int once(String text) {
            return service.length(text);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Guarded(Service service) {
        @Step
        @CircuitBreaker
        @RateLimit(value = "1000000000/s", burst = 1_000_000)
        int once(String text) {
            return service.length(text);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Chain(Service service) {
        @Step
        int first(String text) {
            return service.length(text);
        }

        @Step
        int second(int first) {
            return service.next(first);
        }

        @Step
        int third(int second) {
            return service.next(second);
        }

        @Step
        int fourth(int third) {
            return service.next(third);
        }

        @Step
        int fifth(int fourth) {
            return service.next(fourth);
        }

        @Step
        int sixth(int fifth) {
            return service.next(fifth);
        }

        @Step
        int seventh(int sixth) {
            return service.next(sixth);
        }

        @Step
        int eighth(int seventh) {
            return service.next(seventh);
        }

        @Step
        int ninth(int eighth) {
            return service.next(eighth);
        }

        @Step
        int tenth(int ninth) {
            return service.next(ninth);
        }
    }
}
