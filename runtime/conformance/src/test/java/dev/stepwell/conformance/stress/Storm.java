package dev.stepwell.conformance.stress;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.LoopResult;
import java.util.List;
import java.util.Optional;

/** A workflow of three levels that uses every feature that involves threads, time or undo. */
@Workflow(input = Storm.Batch.class, deadline = "15ms")
record Storm(Chaos chaos) {
    /** Every name below is unique in its run, and every value is its call's name. */
    record Batch(String name, List<String> names) {}

    @Step
    @Undo("close")
    String opened(String name, Attempt attempt) throws Exception {
        return chaos.call("opened", name + "/opened", attempt);
    }

    void close(String value) {
        chaos.undo(value);
    }

    @Step(parallel = "work")
    @Loop(items = "names", max = 4, concurrency = 3, tolerate = "1")
    @Subflow(Middle.class)
    @SuppressWarnings("deep-loops")
    Batch trees(String item) {
        return chaos.batch(item + "/tree");
    }

    @Step(parallel = "work", optional = true)
    @Loop(items = "names", max = 4, concurrency = 2)
    @Retry(max = 2, budget = "2", backoff = @Backoff(initial = "1ms", max = "2ms"))
    @CircuitBreaker(failures = 3, coolDown = "1ms")
    @RateLimit(value = "2/ms", burst = 2)
    @Timeout("2ms")
    @Undo("cancel")
    String timed(String item, Attempt attempt) throws Exception {
        return chaos.call("timed", item + "/timed", attempt);
    }

    void cancel(Optional<String> value, String item) {
        chaos.undo(item + "/timed");
    }

    @Step
    @Until(value = "finished", max = 3, every = "1ms")
    @Retry(max = 1, backoff = @Backoff(initial = "1ms"))
    String polled(@Index int index, Attempt attempt) throws Exception {
        return chaos.call("polled", "poll" + index, attempt);
    }

    boolean finished(String value) {
        return chaos.heads(value);
    }

    @Step(always = true)
    void tidied() {
        chaos.tidy();
    }

    @Workflow(input = Batch.class)
    record Middle(Chaos chaos) {
        @Step
        @Loop(items = "names", max = 4, concurrency = 2, tolerate = "50%")
        @Timeout("8ms")
        @Subflow(Leaf.class)
        Batch leaves(String item) {
            return chaos.batch(item);
        }

        @Step
        List<String> kept(String name, LoopResult<String, List<String>> leaves, Attempt attempt) throws Exception {
            chaos.call("kept", name, attempt);
            return leaves.values().stream().flatMap(List::stream).toList();
        }
    }

    @Workflow(input = Batch.class)
    record Leaf(Chaos chaos) {
        @Step
        @Loop(items = "names", max = 4, concurrency = 2)
        @Retry(max = 1, backoff = @Backoff(initial = "1ms"))
        @Fallback(value = "spare", on = IllegalStateException.class)
        @Undo("release")
        String held(String item, Attempt attempt) throws Exception {
            return chaos.call("held", item, attempt);
        }

        String spare(Exception error) {
            return "spare";
        }

        void release(String value) {
            chaos.undo(value);
        }
    }
}
