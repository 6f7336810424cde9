package dev.stepwell.temporal;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import dev.stepwell.temporal.flows.Cart;
import dev.stepwell.temporal.flows.Checkout;
import dev.stepwell.temporal.flows.CheckoutFlow;
import dev.stepwell.temporal.flows.Shop;
import dev.stepwell.temporal.flows.Tracking;
import dev.stepwell.temporal.flows.TrackingFlow;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import io.temporal.worker.WorkerFactoryOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a call costs, and what becomes of it when its worker goes. */
class CallsTest {
    @AutoClose
    private final TestServer server = TestServer.inProcess();

    private final Shop shop = new Shop();
    private final CheckoutFlow flow = new CheckoutFlow(new Checkout(shop));
    private final TemporalHost host = server.host("orders").build();
    private final TemporalFlow<Cart, CheckoutFlow.Result> checkout = host.flow(CheckoutFlow.class);

    @Test
    void temporalsRetriesDoNotMultiplyOurs() {
        shop.fail("pay");
        server.startWorker(host, flow);

        var receipt = checkout.tryRun("order", Cart.of()).receipt();

        assertThat(receipt.reason()).isEqualTo(Reason.RETRIES_EXHAUSTED);
        assertThat(shop.count("pay")).isEqualTo(4);
    }

    @Test
    void aCallIsSixEventsWithItsCondition() {
        var tracking = server.deploy(TemporalLimits.DEFAULTS, new TrackingFlow(new Tracking()));

        tracking.run("short", new Tracking.Parcel(10));
        tracking.run("long", new Tracking.Parcel(30));

        assertThat(server.activities("short")).isEqualTo(Collections.nCopies(10, "position"));
        assertThat(server.history("short")).hasSize(6 + 10 * 6);
        assertThat(server.history("long")).hasSize(6 + 30 * 6);
    }

    @Test
    void aCallCarriesOnlyItsOwnArguments() {
        server.startWorker(host, flow);

        checkout.run("order", new Cart("lovelace", List.of("tea", "jam")));

        List<String> inputs = server.history("order").stream()
                .filter(HistoryEvent::hasActivityTaskScheduledEventAttributes)
                .map(event -> event.getActivityTaskScheduledEventAttributes()
                        .getInput()
                        .toString()
                        .toLowerCase(Locale.ROOT))
                .map(input -> Stream.of("tea", "jam", "lovelace")
                        .filter(input::contains)
                        .collect(Collectors.joining(" ")))
                .toList();
        assertThat(inputs).containsExactly("tea jam", "tea", "jam", "lovelace").inOrder();
    }

    @Test
    void aCallThatIsLostEveryTimeFailsItsStep() {
        var losing = new WorkerInterceptorBase() {
            @Override
            public ActivityInboundCallsInterceptor interceptActivity(ActivityInboundCallsInterceptor next) {
                return new ActivityInboundCallsInterceptorBase(next) {
                    private String type;

                    @Override
                    public void init(ActivityExecutionContext context) {
                        super.init(context);
                        type = context.getInfo().getActivityType();
                    }

                    @Override
                    public ActivityOutput execute(ActivityInput input) {
                        ActivityOutput output = super.execute(input);
                        if (type.equals("pay")) {
                            throw new IllegalStateException("the answer is lost");
                        }
                        return output;
                    }
                };
            }
        };
        server.startWorker(host, WorkerFactoryOptions.newBuilder().setWorkerInterceptors(losing), flow);

        var receipt = checkout.tryRun("order", Cart.of("tea")).receipt();

        assertThat(receipt.reason()).isEqualTo(Reason.HOST_LIMIT);
        assertThat(receipt.error().orElseThrow())
                .hasMessageThat()
                .isEqualTo("the call was lost with its worker 4 times");
        assertThat(shop.count("pay")).isEqualTo(4);
        assertThat(shop.after("release ")).containsExactly("tea");
    }

    @Workflow(deadline = "1h")
    record Timed() {
        @Step
        @Retry(within = "200ms", backoff = @Backoff(initial = "1ms"), max = 5)
        @Fallback("spare")
        String slow() throws IOException, InterruptedException {
            Thread.sleep(250);
            throw new IOException();
        }

        String spare(Exception error) {
            return "spare";
        }

        @Step
        @Until(value = "second", every = "20m")
        Duration left(Attempt attempt) {
            return attempt.remaining();
        }

        boolean second(Duration remaining, @Index int index) {
            return index == 1;
        }
    }

    @Test
    void callsSeeTheServersTimeWhateverTheWorkersClockSays() {
        RunOptions inTheYear2000 =
                RunOptions.builder().clock(new VirtualClock()).build();

        var result = server.deploy(TemporalLimits.DEFAULTS, new CallsTest_TimedFlow(new Timed(), inTheYear2000))
                .run("timed", null);

        assertThat(result.slow().attempts()).isEqualTo(1);
        assertThat(result.left().value()).isLessThan(Duration.ofMinutes(40));
        assertThat(result.left().value()).isGreaterThan(Duration.ofMinutes(35));
    }
}
