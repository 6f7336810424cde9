package dev.stepwell.opentelemetry;

import static com.google.common.truth.Truth.assertThat;
import static io.opentelemetry.api.common.AttributeKey.stringKey;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunHandle;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.RunOptions;
import io.opentelemetry.api.baggage.Baggage;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanId;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.trace.data.EventData;
import io.opentelemetry.sdk.trace.data.SpanData;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpansTest {
    private final Rig rig = new Rig();

    @Test
    void spansNestFromTheRunToTheStepsOwn() {
        rig.flow.run(Rig.accounts("closed"));

        assertThat(tree()).isEqualTo("""
                Billing
                  Billing.charge
                    Billing.charge item [stepwell.wait, stepwell.fallback]
                      Billing.charge attempt ERROR java.io.IOException
                        bank
                      Billing.charge attempt ERROR java.io.IOException
                        bank
                      post
                  Billing.audit
                    Billing.audit attempt
                      Audit.record
                        Audit.record attempt
                """);
    }

    @Test
    void aFailureMarksItsSpansAndItsUndosBelongToTheRun() {
        rig.flow.tryRun(new Billing.Input(List.of("fine"), true));

        assertThat(tree()).isEqualTo("""
                Billing ERROR dev.stepwell.runtime.FlowException
                  Billing.charge
                    Billing.charge item
                      Billing.charge attempt
                        bank
                  Billing.audit ERROR dev.stepwell.runtime.FlowException
                    Billing.audit attempt ERROR dev.stepwell.runtime.FlowException
                      Audit.record ERROR java.io.IOException
                        Audit.record attempt ERROR java.io.IOException
                  Billing.charge undo
                    Billing.charge undo attempt
                """);
    }

    @Test
    void onWorkerThreadsEachSpanHasItsOwnAttemptAndTheCallersBaggage() {
        Span request = rig.tracer.spanBuilder("request").startSpan();
        Context caller = Context.current()
                .with(request)
                .with(Baggage.builder().put("tenant", "acme").build());
        caller.wrap(() -> {
                    rig.flow.run(new Billing.Input(Collections.nCopies(40, "flaky"), false));
                    assertThat(Context.current()).isSameInstanceAs(caller);
                })
                .run();

        assertThat(rig.steps.threads.size()).isGreaterThan(1);
        assertThat(named("bank")).hasSize(80);
        for (SpanData bank : named("bank")) {
            assertThat(attribute(parent(bank), "stepwell.path")).isEqualTo(attribute(bank, "expected"));
            assertThat(attribute(bank, "tenant")).isEqualTo("acme");
            assertThat(bank.getTraceId()).isEqualTo(request.getSpanContext().getTraceId());
        }
    }

    @Test
    void aBackgroundRunJoinsItsStartersTraceThroughAWrappedExecutor() {
        Span request = rig.tracer.spanBuilder("request").startSpan();
        ExecutorService pool = Executors.newCachedThreadPool();
        BillingFlow flow = rig.flow(
                rig.options().toBuilder().executor(Context.taskWrapping(pool)).build());

        Context.current()
                .with(request)
                .wrapSupplier(() -> flow.start(Rig.accounts("fine")))
                .get()
                .result()
                .join();
        pool.shutdown();

        assertThat(named("Billing").get(0).getParentSpanContext()).isEqualTo(request.getSpanContext());
    }

    @Test
    void runsThatShareAnIdKeepTheirOwnTraces() {
        List<RunHandle<BillingFlow.Result>> runs = Stream.generate(() -> rig.flow.start("same", Rig.accounts("flaky")))
                .limit(8)
                .toList();
        runs.forEach(run -> run.result().join());

        assertThat(named("bank").stream()
                        .collect(Collectors.groupingBy(SpanData::getTraceId, Collectors.counting()))
                        .values())
                .containsExactlyElementsIn(Collections.nCopies(8, 2L));
    }

    @Test
    void nothingExportedHoldsAValueOrAMessage() {
        rig.flow.tryRun(Rig.accounts("fine secret", "closed secret", "frozen secret"));
        rig.flow.tryRun(new Billing.Input(List.of(), true));

        String exported = rig.spans.getFinishedSpanItems() + " " + rig.metrics.collectAllMetrics();
        assertThat(exported).contains("java.lang.IllegalStateException");
        assertThat(exported).doesNotContain("secret");
    }

    @Test
    void anErrorEndsEveryOpenSpan() {
        assertThrows(LinkageError.class, () -> rig.flow.run(Rig.accounts("fatal")));

        assertThat(tree().replaceAll(" ERROR .*", " ERROR")).isEqualTo("""
                Billing ERROR
                  Billing.charge ERROR
                    Billing.charge item ERROR
                      Billing.charge attempt ERROR
                        bank
                """);
        assertThat(Span.current().getSpanContext().isValid()).isFalse();
    }

    @Test
    void aNodeAloneIsTracedToo() {
        new Billing_AuditFlow.RecordNode(new Billing.Audit(), rig.options()).run(false);

        assertThat(tree()).isEqualTo("Audit\n  Audit.record\n    Audit.record attempt\n");
    }

    @Test
    void aWorkerThatSawNoEventGivesTheCallASpanOfItsOwn() {
        FlowListener worker = new OpenTelemetryListener(rig.openTelemetry);
        FlowListener withoutEvents = new FlowListener() {
            @Override
            public void on(FlowEvent event) {}

            @Override
            public AutoCloseable enter(RunInfo run, CallPath path) {
                return worker.enter(run, path);
            }
        };
        rig.flow(RunOptions.builder().listener(withoutEvents).build()).run("run-1", Rig.accounts("fine"));

        SpanData call = parent(named("bank").get(0));
        assertThat(call.getName()).isEqualTo("Billing.charge call");
        assertThat(attribute(call, "stepwell.run.id")).isEqualTo("run-1");
        assertThat(attribute(call, "stepwell.path")).isEqualTo("charge[0]#1");
    }

    private String tree() {
        return below(SpanId.getInvalid(), "");
    }

    private String below(String parent, String indent) {
        return rig.spans.getFinishedSpanItems().stream()
                .filter(span -> span.getParentSpanId().equals(parent))
                .map(span -> indent + describe(span) + "\n" + below(span.getSpanId(), indent + "  "))
                .collect(Collectors.joining());
    }

    private static String describe(SpanData span) {
        List<String> events = span.getEvents().stream().map(EventData::getName).toList();
        boolean failed = span.getStatus().getStatusCode() == StatusCode.ERROR;
        return span.getName()
                + (failed ? " ERROR " + attribute(span, "error.type") : "")
                + (events.isEmpty() ? "" : " " + events);
    }

    private List<SpanData> named(String name) {
        return rig.spans.getFinishedSpanItems().stream()
                .filter(span -> span.getName().equals(name))
                .toList();
    }

    private SpanData parent(SpanData child) {
        return rig.spans.getFinishedSpanItems().stream()
                .filter(span -> span.getSpanId().equals(child.getParentSpanId()))
                .findFirst()
                .orElseThrow();
    }

    private static String attribute(SpanData span, String name) {
        return span.getAttributes().get(stringKey(name));
    }
}
