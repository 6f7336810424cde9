package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.temporal.TestServer.await;
import static dev.stepwell.temporal.TestServer.newId;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import dev.stepwell.temporal.flows.Tracking;
import dev.stepwell.temporal.flows.TrackingFlow;
import io.temporal.client.WorkflowFailedException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Splitting and oversized values, on a real server whose limits are lowered. */
class ServerLimitsTest {
    private static final String LARGE = "x".repeat(50_000);

    @AutoClose
    private final TestServer server = TestServer.real();

    private final Shop shop = new Shop();
    private final String id = newId();

    private TemporalFlow<Cart, CheckoutFlow.Result> checkout() {
        return server.deploy(TestServer.LOWERED, new CheckoutFlow(new Checkout(shop)));
    }

    private static String hostLimitOf(FlowResult result) {
        FlowException failure = result.failure().orElseThrow();
        assertThat(failure.reason()).isEqualTo(Reason.HOST_LIMIT);
        return failure.getCause().getMessage();
    }

    @Test
    void theServerDoesEnforceTheLoweredLimits() {
        shop.on("pay", () -> LARGE.repeat(3));
        var unaware = server.deploy(TemporalLimits.DEFAULTS, new CheckoutFlow(new Checkout(shop)));

        assertThat(hostLimitOf(unaware.tryRun(id, Cart.of()))).contains("lost");
        assertThrows(WorkflowFailedException.class, () -> unaware.tryRun(newId(), Cart.count(600)));
    }

    @Test
    void aLoopAndItsUndosThatPassTheHistoryLimitAreSplit() {
        shop.fail("pay").fail("release i7");
        Cart cart = Cart.count(400);

        var result = checkout().tryRun(id, cart);

        assertThat(result.holds().values())
                .isEqualTo(cart.items().stream()
                        .map(item -> item.toUpperCase(Locale.ROOT))
                        .toList());
        assertThat(shop.after("i")).hasSize(400);
        assertThat(shop.after("release ")).containsExactlyElementsIn(cart.items());
        assertThat(shop.after("release ").indexOf("i399"))
                .isLessThan(shop.after("release ").indexOf("i200"));
        assertThat(result.failure().orElseThrow().undoFailures().stream()
                        .map(undo -> undo.index().orElseThrow()))
                .containsExactly(7);
    }

    @Test
    void aPollThatPassesTheHistoryLimitIsSplit() {
        var tracking = server.deploy(TestServer.LOWERED, new TrackingFlow(new Tracking()));

        var position = tracking.run(id, new Tracking.Parcel(350)).position();

        assertThat(position.value()).isEqualTo(350);
        assertThat(position.attempts()).isEqualTo(350);
        assertThat(position.exitedNormally()).isTrue();
    }

    @Test
    void cancellingReachesACallInAPartAndUndoesEveryPartsCalls() throws InterruptedException {
        shop.blockOnce("i79");
        var run = checkout().start(id, Cart.count(80));
        await("the last item", () -> shop.count("i79") == 1);

        run.cancel();

        var holds = run.result().join().holds();
        assertThat(server.parts(id)).isNotEmpty();
        assertThat(holds.status()).isEqualTo(Status.CANCELLED);
        assertThat(holds.values().size()).isAtLeast(76);
        assertThat(shop.after("release "))
                .containsExactlyElementsIn(holds.values().stream()
                        .map(hold -> hold.toLowerCase(Locale.ROOT))
                        .toList());
    }

    @Test
    void cancellingOnlyAPartCancelsTheRunAndLeavesNothingHeld() throws InterruptedException {
        shop.blockOnce("i49");
        var run = checkout().start(id, Cart.count(50));
        await("every item", () -> shop.after("i").size() == 50);

        List<String> parts = server.parts(id);
        server.client.newUntypedWorkflowStub(parts.get(parts.size() - 1)).cancel();

        assertThat(run.result().join().holds().status()).isEqualTo(Status.CANCELLED);
        assertThat(shop.after("release "))
                .containsExactlyElementsIn(Cart.count(49).items());
    }

    @Test
    void anOversizedValueFailsItsStepAndIsUndoneWithTheRest() {
        shop.on("piano", () -> LARGE.repeat(3));

        var result = checkout().tryRun(id, Cart.of("tea", "piano"));

        assertThat(hostLimitOf(result)).startsWith("the value of key 'holds' takes 150,0");
        assertThat(result.holds().values()).containsExactly("TEA");
        assertThat(shop.after("release ")).containsExactly("tea", "piano");
    }

    record Documents(Shop shop) {
        @Step
        @Undo("drop")
        String first() {
            return LARGE.repeat(2);
        }

        void drop(String text) throws Exception {
            shop.call("drop");
        }

        @Step
        String second() {
            return LARGE;
        }

        @Step
        void merged(String first, String second) {}
    }

    @Test
    void argumentsThatAreTooLargeTogetherFailTheirStep() {
        var result = server.deploy(TestServer.LOWERED, new ServerLimitsTest_DocumentsFlow(new Documents(shop)))
                .tryRun(id, null);

        assertThat(hostLimitOf(result)).startsWith("a call of 'merged', which reads 'first', 'second', takes 150,");
        assertThat(shop.calls()).containsExactly("drop");
        assertThat(result.first().reason()).isEqualTo(Reason.HOST_LIMIT);
        assertThat(result.second().value()).isEqualTo(LARGE);
    }

    @Test
    void aResultThatIsTooLargeFailsTheRunAndItsCallsAreUndone() {
        Cart cart = Cart.count(3);
        cart.items().forEach(item -> shop.on(item, () -> LARGE));

        var result = checkout().tryRun(id, cart);

        assertThat(hostLimitOf(result)).startsWith("the run's result, most of all key 'holds', takes 150,");
        assertThat(result.receipt().value()).isEqualTo("PAY");
        assertThat(shop.after("release ")).containsExactlyElementsIn(cart.items());
    }

    @Test
    void aPartWhoseResultsAreTooLargeUndoesItsOwnCalls() {
        Cart cart = Cart.count(50);
        shop.on("i48", () -> LARGE.repeat(2)).on("i49", () -> LARGE.repeat(2));

        var result = checkout().tryRun(id, cart);

        assertThat(hostLimitOf(result)).contains("key 'holds'");
        assertThat(shop.after("release i")).containsExactlyElementsIn(shop.after("i"));
    }

    @Test
    void failuresTooLargeToKeepStillGiveTheRunsCause() {
        Cart cart = Cart.count(80);
        cart.items()
                .forEach(item -> shop.on(item, () -> {
                    throw new IOException(LARGE);
                }));

        var result = checkout().tryRun(id, cart);

        assertThat(result.failure().orElseThrow().reason()).isEqualTo(Reason.ITEMS_FAILED);
        assertThat(result.holds().attempts()).isEqualTo(80);
        assertThat(result.holds().error().orElseThrow()).hasMessageThat().contains("key 'holds'");
    }

    @Workflow(input = Cart.class)
    record Stubborn(Shop shop) {
        @Step
        @Undo("release")
        void hold() {}

        void release() throws Exception {
            shop.call("release");
        }

        @Step
        @Retry(max = 100_000, backoff = @Backoff(initial = "0s"))
        void knock(String customer) throws Exception {
            shop.fail("knock").call("knock");
        }
    }

    @Test
    void retriesThatWouldFillTheHistoryEndWhileThereIsRoomToUndo() {
        var stubborn = server.deploy(TestServer.LOWERED, new ServerLimitsTest_StubbornFlow(new Stubborn(shop)));

        for (String customer : List.of("of many events", "of many bytes" + LARGE)) {
            assertThat(hostLimitOf(stubborn.tryRun(newId(), new Cart(customer, List.of()))))
                    .startsWith("Temporal's history has no room");
        }
        assertThat(shop.count("release")).isEqualTo(2);
    }
}
