package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;

/** Stepwell's workflows that run a subflow for each item. */
final class Nested {
    private Nested() {}

    record Item(String text) {}

    @Workflow(input = Item.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Pair(Service service) {
        @Step
        int first(String text) {
            return service.length(text);
        }

        @Step
        int second(int first) {
            return service.next(first);
        }
    }

    @Workflow(input = Input.class)
    record Pairs() {
        @Step
        @Loop(items = "items", max = Input.MAX)
        @Subflow(Pair.class)
        Item each(String item) {
            return new Item(item);
        }
    }

    @Workflow(input = Item.class)
    @Retry(max = 3, backoff = @Backoff(initial = "0s"))
    record Choice(Service service) {
        @Step(value = "answer", when = "isMarked")
        int marked(String text) {
            return service.next(0);
        }

        @Step(value = "answer", unless = "isMarked")
        int unmarked(String text) {
            return service.length(text);
        }

        boolean isMarked(String text) {
            return Service.isMarked(text);
        }
    }

    @Workflow(input = Input.class)
    record Choices() {
        @Step
        @Loop(items = "items", max = Input.MAX)
        @Subflow(Choice.class)
        Item each(String item) {
            return new Item(item);
        }
    }
}
