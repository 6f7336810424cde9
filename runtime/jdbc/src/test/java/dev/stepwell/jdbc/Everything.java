package dev.stepwell.jdbc;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.RunOptions;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;

/** A workflow with every feature. What a call does follows from its name and attempt alone, so every run is alike. */
@Workflow(input = Everything.Input.class, output = "total", deadline = "1h")
record Everything(World world) {
    record Customer(String name, Set<String> tags) {}

    record Input(Customer customer, List<String> orders, boolean fails) {}

    record Order(String order) {}

    /** Logs each call that it is asked to make. */
    static final class World {
        /** Each call as {@code name #attempt key}, in order. */
        final List<String> calls = new CopyOnWriteArrayList<>();

        String call(String name, int failures, Attempt attempt) throws IOException {
            calls.add(name + " #" + attempt.number() + " " + attempt.idempotencyKey());
            if (attempt.number() <= failures) {
                throw new IOException(name + " #" + attempt.number());
            }
            return name + "!";
        }
    }

    @Workflow(input = Order.class, deadline = "30m")
    record Shipment(World world) {
        @Step
        @Undo("unpack")
        String pack(String order, Attempt attempt) throws IOException {
            return world.call("pack " + order, 0, attempt);
        }

        @Retry(max = 1)
        void unpack(String value, Attempt attempt) throws IOException {
            world.call("unpack " + value, 1, attempt);
        }

        @Step
        @Retry(max = 1)
        String ship(String order, Attempt attempt) throws IOException {
            return world.call("ship " + order, order.equals("o2") ? 9 : 0, attempt);
        }
    }

    static EverythingFlow flow(World world, RunOptions options) {
        return new EverythingFlow(new Everything(world), new Everything_ShipmentFlow(new Shipment(world)), options);
    }

    static Input input(boolean fails) {
        return new Input(
                new Customer("Ada", new LinkedHashSet<>(List.of("t1", "t2", "t3"))), List.of("o1", "o2", "o3"), fails);
    }

    /** Returns all that a result says, the same for an exception and its record. */
    static String describe(EverythingFlow.Result result) {
        return String.join(
                "\n",
                result.toString(),
                result.account().toOptional() + " " + result.account(),
                result.rate().toOptional() + " " + result.rate(),
                result.coupon().toString(),
                result.tier().toOptional().toString(),
                result.tagged().values() + " " + result.tagged().results(),
                result.pages().values() + " " + result.pages(),
                result.job().toOptional() + " " + result.job(),
                result.shipped().values() + " " + result.shipped().results(),
                result.total().toOptional() + " " + result.total(),
                result.report().toOptional().toString());
    }

    @Step
    @Retry(max = 3, backoff = @Backoff(initial = "10s"), within = "10m")
    @Timeout("1m")
    @Undo("close")
    String account(@Key("customer.name") String name, Attempt attempt) throws IOException {
        return world.call("account " + name, 2, attempt);
    }

    void close(Optional<String> opened, Attempt attempt) throws IOException {
        world.call("close " + opened, 0, attempt);
    }

    @Step
    @Retry(max = 1)
    @Fallback("usualRate")
    @CircuitBreaker(failures = 1000)
    CompletionStage<String> rate(Attempt attempt) throws IOException {
        return CompletableFuture.completedFuture(world.call("rate", 9, attempt));
    }

    String usualRate(Exception error) {
        return "usual after " + error.getMessage();
    }

    @Step(optional = true)
    String coupon(Attempt attempt) throws IOException {
        return world.call("coupon", 9, attempt);
    }

    @Step(value = "tier", when = "isNew")
    String welcome(Attempt attempt) throws IOException {
        return world.call("welcome", 0, attempt);
    }

    @Step(value = "tier", unless = "isNew")
    String thank(Attempt attempt) throws IOException {
        return world.call("thank", 0, attempt);
    }

    boolean isNew(String account) {
        return account.isEmpty();
    }

    @Step("tagged")
    @Loop(items = "customer.tags", tolerate = "2")
    @Retry(max = 2, budget = "3")
    @RateLimit("1/s")
    String tag(String label, @Index int index, Attempt attempt) throws IOException {
        return world.call("tag " + label, index == 0 ? 1 : 9, attempt);
    }

    @Step(value = "pages", parallel = "both")
    @While(value = "hasMore", from = "tier", collect = true, every = "1s")
    String page(@Previous String last, @Index int index, Attempt attempt) throws IOException {
        return last + world.call("page " + index, 0, attempt);
    }

    boolean hasMore(String last) {
        return !last.contains("page 1");
    }

    @Step(value = "job", parallel = "both")
    @Until(value = "isDone", every = "2s", upTo = "1m")
    String poll(@Index int index, Attempt attempt) throws IOException {
        return world.call("poll " + index, 0, attempt);
    }

    boolean isDone(String state) {
        return state.contains("2");
    }

    @Step("shipped")
    @Loop(items = "orders", concurrency = 2, tolerate = "1")
    @Subflow(Shipment.class)
    Order dispatch(String id, LoopResult<String, String> tagged, Attempt attempt) throws IOException {
        world.call("dispatch " + id + tagged.errors().size(), 0, attempt);
        return new Order(id);
    }

    @Step
    @Retry(max = 1, whenResult = "isRejected")
    String total(boolean fails, String rate, LoopResult<String, String> shipped, Attempt attempt) throws IOException {
        return world.call("total " + rate + shipped.values(), 0, attempt) + (fails || attempt.number() == 1 ? "?" : "");
    }

    boolean isRejected(String sum) {
        return sum.endsWith("?");
    }

    @Step(always = true)
    String report(Outcome<String> total, Attempt attempt) throws IOException {
        return world.call("report " + total.status(), 0, attempt);
    }
}
