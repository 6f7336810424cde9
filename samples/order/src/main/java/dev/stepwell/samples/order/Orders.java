package dev.stepwell.samples.order;

import dev.stepwell.runtime.FlowException;
import dev.stepwell.samples.http.LocalServer;
import dev.stepwell.samples.http.TextClient;
import java.io.IOException;
import java.util.List;

/** Places an order that ships and one that cannot, against a shop on loopback, and prints what the shop did. */
public final class Orders {
    private Orders() {}

    public static void main(String[] args) throws IOException {
        for (String address : List.of("1 High Street", Shop.NOWHERE)) {
            var shop = new Shop();
            CheckoutFlow.Result result = place(shop, address);
            System.out.println("To " + address + ": "
                    + result.failure().map(FlowException::getMessage).orElse("shipped"));
            shop.ledger().forEach(entry -> System.out.println("  " + entry));
        }
    }

    static CheckoutFlow.Result place(LocalServer.Handler shop, String address) throws IOException {
        try (var server = new LocalServer(shop)) {
            var flow = new CheckoutFlow(new Checkout(new TextClient(server.uri())));
            return flow.tryRun(new Order("order-7", List.of("kettle", "teapot"), 6_400, address));
        }
    }
}
