package dev.stepwell.samples.order;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import dev.stepwell.samples.http.Reply;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private final Shop shop = new Shop();

    @Test
    void aRetriedChargeIsMadeOnce() throws IOException {
        CheckoutFlow.Result result = Orders.place(shop, "1 High Street");

        assertThat(result.shipment().value()).isEqualTo("#4");
        assertThat(result.payment().attempts()).isEqualTo(2);
        assertThat(shop.ledger())
                .containsExactly("reserve kettle", "reserve teapot", "charge order-7 6400", "ship 1 High Street")
                .inOrder();
    }

    @Test
    void failedShippingUndoesEverythingNewestFirst() throws IOException {
        FlowException failure = Orders.place(shop, Shop.NOWHERE).failure().orElseThrow();

        assertThat(failure.step()).isEqualTo("ship");
        assertThat(failure.undoFailures()).isEmpty();
        assertThat(shop.ledger())
                .containsExactly(
                        "reserve kettle",
                        "reserve teapot",
                        "charge order-7 6400",
                        "refund order-7",
                        "release #2",
                        "release #1")
                .inOrder();
    }

    @Test
    void aChargeThatWasNeverConfirmedIsRefunded() throws IOException {
        CheckoutFlow.Result result = Orders.place(
                request -> {
                    Reply reply = shop.handle(request);
                    return request.path().equals("/charge") ? Reply.unavailable() : reply;
                },
                "1 High Street");

        assertThat(result.payment().reason()).isEqualTo(Reason.RETRIES_EXHAUSTED);
        assertThat(shop.ledger())
                .containsAtLeast("charge order-7 6400", "refund order-7")
                .inOrder();
    }
}
