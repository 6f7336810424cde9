package dev.stepwell.opentelemetry;

import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.metrics.SdkMeterProvider;
import io.opentelemetry.sdk.testing.exporter.InMemoryMetricReader;
import io.opentelemetry.sdk.testing.exporter.InMemorySpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.SimpleSpanProcessor;
import java.util.List;

/** The real SDK, exporting to memory, and a flow that reports to it. */
final class Rig {
    final InMemorySpanExporter spans = InMemorySpanExporter.create();
    final InMemoryMetricReader metrics = InMemoryMetricReader.create();
    final OpenTelemetrySdk openTelemetry = OpenTelemetrySdk.builder()
            .setTracerProvider(SdkTracerProvider.builder()
                    .addSpanProcessor(SimpleSpanProcessor.create(spans))
                    .build())
            .setMeterProvider(
                    SdkMeterProvider.builder().registerMetricReader(metrics).build())
            .build();
    final Tracer tracer = openTelemetry.getTracer("application");
    final Billing steps = new Billing(tracer, new VirtualClock());
    final BillingFlow flow = flow(options());

    RunOptions options() {
        return RunOptions.builder()
                .listener(new OpenTelemetryListener(openTelemetry))
                .build();
    }

    BillingFlow flow(RunOptions options) {
        return new BillingFlow(
                steps,
                new Billing_AuditFlow(new Billing.Audit()),
                options.toBuilder().clock(steps.clock).build());
    }

    static Billing.Input accounts(String... accounts) {
        return new Billing.Input(List.of(accounts), false);
    }
}
