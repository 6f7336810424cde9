package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.temporal.TestServer.await;

import dev.stepwell.runtime.Status;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** A data converter's codec sees every value, and sizes are those that it gives. */
class PayloadCodecTest {
    private static final TemporalLimits LIMITS = TestServer.LOWERED;

    private final Shop shop = new Shop();
    private final CheckoutFlow flow = new CheckoutFlow(new Checkout(shop));

    @Test
    void noValueGoesAroundTheCodec() throws InterruptedException {
        shop.fail("secret-bad").blockOnce("secret-slow");
        try (TestServer server = TestServer.inProcess(Codecs.hex())) {
            var checkout = server.deploy(LIMITS, flow);

            var good = checkout.tryRun("good", Cart.of("secret-tea"));
            var failed = checkout.tryRun("failed", Cart.of("secret-tea", "secret-bad"));
            var cancelled = checkout.start("cancelled", Cart.of("secret-slow"));
            await("the call", () -> shop.count("secret-slow") == 1);
            cancelled.cancel();

            assertThat(good.holds().values()).containsExactly("SECRET-TEA");
            assertThat(failed.failure().orElseThrow())
                    .hasCauseThat()
                    .hasMessageThat()
                    .isEqualTo("no luck with secret-bad");
            assertThat(cancelled.result().join().holds().status()).isEqualTo(Status.CANCELLED);
            assertThat(checkout.tryRun("good", Cart.of("secret-tea")).succeeded())
                    .isTrue();
            for (String id : List.of("good", "failed", "cancelled")) {
                assertThat(server.history(id).toString().toLowerCase(Locale.ROOT))
                        .doesNotContain("secret");
            }
        }
    }

    @Test
    void aValueThatOnlyTheCodecMakesTooLargeFailsItsStep() {
        shop.on("pay", () -> "x".repeat(100_000));
        try (TestServer server = TestServer.inProcess(Codecs.hex())) {
            var receipt = server.deploy(LIMITS, flow).tryRun("order", Cart.of()).receipt();

            assertThat(receipt.error().orElseThrow())
                    .hasMessageThat()
                    .startsWith("the value of key 'receipt' takes 200,");
        }
    }

    @Test
    void aValueThatTheCodecMakesSmallEnoughPasses() {
        String large = "x".repeat(1_000_000);
        shop.on("pay", () -> large);
        try (TestServer server = TestServer.inProcess(Codecs.zlib())) {
            var receipt = server.deploy(LIMITS, flow)
                    .run("order", new Cart(large, List.of()))
                    .receipt();

            assertThat(receipt.value()).hasLength(large.length());
        }
    }
}
