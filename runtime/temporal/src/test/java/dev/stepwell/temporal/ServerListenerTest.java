package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.temporal.TestServer.await;
import static dev.stepwell.temporal.TestServer.newId;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import dev.stepwell.temporal.flows.Tour;
import dev.stepwell.temporal.flows.TourFlow;
import io.temporal.worker.WorkerFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** On a real server, listeners hear what they would in process. */
class ServerListenerTest {
    @AutoClose
    private final TestServer server = TestServer.real();

    private final String id = newId();

    private static final class Ear implements FlowListener {
        final List<String> heard = new CopyOnWriteArrayList<>();

        @Override
        public void on(FlowEvent event) {
            heard.add(event.run().id() + " " + event.getClass().getSimpleName()
                    + (event instanceof FlowEvent.InStep step ? " " + step.path() : "")
                    + (event instanceof FlowEvent.Ended end ? " " + end.status() : ""));
        }

        @Override
        public AutoCloseable enter(RunInfo run, CallPath path) {
            heard.add(run.id() + " enter " + path);
            return null;
        }

        TourFlow tour(Shop shop) {
            return new TourFlow(
                    new Tour(shop),
                    new CheckoutFlow(new Checkout(shop)),
                    RunOptions.builder().listener(this).build());
        }
    }

    private List<String> inProcess(Shop shop, Cart cart) {
        Ear ear = new Ear();
        var unused = ear.tour(shop).tryRun(id, cart);
        return ear.heard;
    }

    @Test
    void aRunThatIsSplitIntoPartsAndUndoneIsHeardWhole() {
        Shop shop = new Shop().fail("quote").fail("ship");
        Ear ear = new Ear();

        assertThat(server.deploy(TestServer.LOWERED, ear.tour(shop))
                        .tryRun(id, Cart.count(50))
                        .succeeded())
                .isFalse();

        assertThat(server.parts(id)).isNotEmpty();
        assertThat(ear.heard).containsExactlyElementsIn(inProcess(shop, Cart.count(50)));
    }

    @Test
    void aWorkerThatTakesOverHearsWhatIsOpenAndThenTheRest() throws InterruptedException {
        CompletableFuture<String> shipped = new CompletableFuture<>();
        Shop shop = new Shop().on("ship", shipped::get);
        TemporalHost host = server.host(id).build();
        Ear ear = new Ear();
        WorkerFactory first = server.startWorker(host, ear.tour(shop));
        var run = host.flow(TourFlow.class).start(id, Cart.of("tea"));
        await("the last step", () -> shop.count("ship") == 1);

        first.shutdown();
        shipped.complete("s-1");
        Ear successor = new Ear();
        server.startWorker(host, successor.tour(shop));

        assertThat(run.result().join().succeeded()).isTrue();
        assertThat(successor.heard.subList(0, 3))
                .containsExactly(id + " RunStarted", id + " StepStarted ship", id + " AttemptStarted ship#1")
                .inOrder();
        ear.heard.addAll(successor.heard.subList(3, successor.heard.size()));
        assertThat(ear.heard).containsExactlyElementsIn(inProcess(shop, Cart.of("tea")));
    }
}
