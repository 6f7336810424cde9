package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.temporal.TestServer.await;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.dsl.Step;
import dev.stepwell.json.CodecException;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import dev.stepwell.temporal.flows.Tracking;
import dev.stepwell.temporal.flows.TrackingFlow;
import io.temporal.api.enums.v1.WorkflowExecutionStatus;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.failure.ApplicationFailure;
import io.temporal.worker.WorkerFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Starting, joining and ending runs, as a client and Temporal's own tools see it. */
class ClientTest {
    @AutoClose
    private final TestServer server = TestServer.inProcess();

    private final Shop shop = new Shop();
    private final TemporalHost host = server.host("orders").build();
    private final TemporalFlow<Cart, CheckoutFlow.Result> checkout = host.flow(CheckoutFlow.class);

    @BeforeEach
    void startWorker() {
        server.startWorker(host, new CheckoutFlow(new Checkout(shop)));
    }

    @Test
    void theRunIdIsTheWorkflowIdAndActivitiesAreNamedAfterSteps() {
        var result = checkout.run("order-1", Cart.of("tea"));

        assertThat(result.runId()).isEqualTo("order-1");
        assertThat(result.holds().values()).containsExactly("TEA");
        assertThat(server.client.newUntypedWorkflowStub("order-1").describe().getWorkflowType())
                .isEqualTo("Checkout");
        assertThat(server.activities("order-1"))
                .containsExactly("hold:prepare", "hold", "pay")
                .inOrder();
    }

    @Test
    void anIdThatIsStartedAgainJoinsTheOpenRun() {
        CompletableFuture<String> paid = new CompletableFuture<>();
        shop.on("pay", paid::get);

        var handles = List.of(
                checkout.start("order-1", Cart.of("tea")),
                checkout.start("order-1", Cart.of("tea")),
                checkout.join("order-1"));
        paid.complete("r-1");

        handles.forEach(run -> assertThat(run.result().join().receipt().value()).isEqualTo("r-1"));
        assertThat(shop.count("tea")).isEqualTo(1);
    }

    @Test
    void anIdThatHasEndedGivesItsStoredOutcome() {
        shop.fail("bad");
        for (int i = 0; i < 2; i++) {
            assertThat(checkout.tryRun("good", Cart.of("tea")).succeeded()).isTrue();
            assertThat(checkout.tryRun("failed", Cart.of("bad")).holds().reason())
                    .isEqualTo(Reason.ITEMS_FAILED);
        }

        assertThat(shop.count("tea")).isEqualTo(1);
        assertThat(shop.count("bad")).isEqualTo(1);
    }

    @Test
    void anotherInputOrWorkflowIsRefused() {
        checkout.run("order-1", Cart.of("tea"));
        var tracking = host.flow(TrackingFlow.class);

        assertThat(assertThrows(IllegalArgumentException.class, () -> checkout.tryRun("order-1", Cart.of("jam"))))
                .hasMessageThat()
                .contains("was started with another input");
        assertThat(assertThrows(
                        IllegalArgumentException.class, () -> tracking.tryRun("order-1", new Tracking.Parcel(1))))
                .hasMessageThat()
                .contains("belongs to a run of Checkout");
        assertThrows(IllegalArgumentException.class, () -> tracking.join("order-1"));
    }

    @Test
    void aFailedRunFailsTheWorkflowWithAReadableCause() {
        shop.fail("pay");

        var thrown = assertThrows(FlowException.class, () -> checkout.run("order-1", Cart.of("tea")));

        var stub = server.client.newUntypedWorkflowStub("order-1");
        var failure =
                (ApplicationFailure) assertThrows(WorkflowFailedException.class, () -> stub.getResult(Object.class))
                        .getCause();
        assertThat(failure.getOriginalMessage()).isEqualTo(thrown.getMessage());
        assertThat(failure.getOriginalMessage()).startsWith("Checkout.pay failed after 4 attempts");
        assertThat(((ApplicationFailure) failure.getCause()).getType()).isEqualTo("java.io.IOException");
        assertThat(((ApplicationFailure) failure.getCause()).getOriginalMessage())
                .isEqualTo("no luck with pay");
    }

    @Test
    void cancellingFromTemporalInterruptsTheCallAndRunsTheUndos() throws InterruptedException {
        shop.blockOnce("pay");
        var run = checkout.start("order-1", Cart.of("tea"));
        await("the payment", () -> shop.count("pay") == 1);

        server.client.newUntypedWorkflowStub("order-1").cancel();

        assertThat(run.result().join().receipt().status()).isEqualTo(Status.CANCELLED);
        assertThat(run.result().join().holds().values()).containsExactly("TEA");
        assertThat(shop.after("release ")).containsExactly("tea");
        assertThat(server.status("order-1")).isEqualTo(WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_CANCELED);
    }

    @Test
    void cancellingTheFutureCancelsTheRun() throws InterruptedException {
        shop.blockOnce("pay");
        var run = checkout.start("order-1", Cart.of("tea"));
        await("the payment", () -> shop.count("pay") == 1);

        run.result().cancel(true);

        assertThat(checkout.tryRun("order-1", Cart.of("tea")).receipt().status())
                .isEqualTo(Status.CANCELLED);
    }

    @Test
    void anErrorFailsTheWorkflowWithNoRetryAndNoUndo() {
        shop.on("jam", () -> {
            throw new LinkageError();
        });

        var thrown =
                assertThrows(WorkflowFailedException.class, () -> checkout.tryRun("order-1", Cart.of("tea", "jam")));

        assertThat(thrown).hasCauseThat().hasMessageThat().contains("'hold' threw java.lang.LinkageError");
        assertThat(shop.calls()).containsExactly("tea", "jam");
    }

    @Test
    void anyTemporalClientCanStartARunWithPlainJson() {
        startUntyped("order-1", Map.of("items", List.of("tea"), "customer", "ada"));

        assertThat(checkout.run("order-1", Cart.of("tea")).receipt().value()).isEqualTo("PAY");
    }

    @Test
    void anInputThatIsMissingOrDoesNotFitFailsTheWorkflowAndLeavesTheIdFree() {
        assertThat(refusalOf(startUntyped("order-1"))).contains("the input of Checkout is missing");
        assertThat(refusalOf(startUntyped("order-2", List.of(1)))).contains("cannot be read as");

        assertThat(shop.calls()).isEmpty();
        assertThat(checkout.tryRun("order-1", Cart.of()).succeeded()).isTrue();
    }

    @Test
    void aFlowThatTheWorkerLacksFailsTheWorkflow() {
        var tracking = host.flow(TrackingFlow.class);

        assertThat(assertThrows(WorkflowFailedException.class, () -> tracking.tryRun("p", new Tracking.Parcel(1))))
                .hasCauseThat()
                .hasMessageThat()
                .contains("the worker has no flow Tracking, only Checkout");
    }

    @Test
    void aBadStartIsRefusedBeforeItIsSent() {
        assertThrows(IllegalArgumentException.class, () -> checkout.start(" ", Cart.of()));
        assertThrows(NullPointerException.class, () -> checkout.start("order-1", null));
        assertThat(assertThrows(
                        IllegalArgumentException.class,
                        () -> checkout.start("order-1", Cart.of("x".repeat(3_000_000)))))
                .hasMessageThat()
                .contains("the input of Checkout, most of all key 'items', takes 3,000,");
        assertThrows(WorkflowNotFoundException.class, () -> checkout.join("order-1"));
    }

    record Unsendable() {
        @Step
        Runnable task() {
            return () -> {};
        }
    }

    @Test
    void registrationRefusesWhatCannotRun() {
        WorkerFactory factory = WorkerFactory.newInstance(server.client);
        var flow = new CheckoutFlow(new Checkout(shop));

        assertThat(assertThrows(
                        CodecException.class,
                        () -> host.register(factory, new ClientTest_UnsendableFlow(new Unsendable()))))
                .hasMessageThat()
                .contains("key 'task'");
        assertThat(assertThrows(IllegalArgumentException.class, () -> host.register(factory, flow, flow)))
                .hasMessageThat()
                .contains("two flows are named Checkout");
    }

    private WorkflowStub startUntyped(String id, Object... input) {
        WorkflowStub stub = server.client.newUntypedWorkflowStub(
                "Checkout",
                WorkflowOptions.newBuilder()
                        .setTaskQueue("orders")
                        .setWorkflowId(id)
                        .build());
        stub.start(input);
        return stub;
    }

    private static String refusalOf(WorkflowStub stub) {
        return assertThrows(WorkflowFailedException.class, () -> stub.getResult(Object.class))
                .getCause()
                .getMessage();
    }
}
