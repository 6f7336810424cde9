package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Page;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** Stepwell's workflows of one loop. */
final class Loops {
    private Loops() {}

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Plain(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX)
        int each(String item) {
            return service.length(item);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Flaky(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX)
        int each(String item) {
            return service.flaky(item);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Pooled(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX, concurrency = 100)
        int each(String item) throws InterruptedException {
            return service.slow(item);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Failing(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX)
        int each(String item) {
            return service.reserve(item);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Undone(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX)
        @Undo("release")
        int each(String item) {
            return service.reserve(item);
        }

        void release(int reservation) {
            service.release(reservation);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record FallingBack(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX)
        @Fallback("none")
        int each(String item) {
            return service.broken(item);
        }

        int none(Exception error) {
            return 0;
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Async(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX)
        CompletionStage<Integer> each(String item) {
            return service.later(item);
        }
    }

    @Nodes
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Client(Service service) {
        @Step
        @Loop(items = "items", max = Input.MAX)
        int each(String item) {
            return service.length(item);
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Polling(Service service) {
        @Step
        @Until(value = "done", max = Input.MAX)
        boolean poll(int count) {
            return service.poll(count);
        }

        boolean done(boolean answer) {
            return answer;
        }
    }

    @Workflow(input = Input.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Paging(Service service) {
        @Step
        @Until(value = "isLast", max = Input.MAX, collect = true)
        Page fetch(@Previous Optional<Page> before, int count) {
            return service.page(before.isPresent() ? before.get().number() : 0, count);
        }

        boolean isLast(Page page) {
            return page.last();
        }
    }
}
