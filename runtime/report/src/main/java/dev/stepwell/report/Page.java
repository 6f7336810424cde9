package dev.stepwell.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts a recording into the page as JSON. The page's script draws it, and sets users' text only as text nodes. */
final class Page {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final JsonGenerator out;

    private Page(JsonGenerator out) {
        this.out = out;
    }

    static String of(Recording recording, Disclosure disclosure) {
        try {
            StringWriter data = new StringWriter();
            try (JsonGenerator out = JSON.createGenerator(data)) {
                new Page(out).write(recording, disclosure);
            }
            String script = resource("text.js") + resource("track.js") + resource("rows.js") + resource("page.js");
            // The data comes last, so that nothing in it is taken for a placeholder.
            // With no "<", it cannot end its element.
            return resource("page.html")
                    .replace("{{style}}", resource("page.css"))
                    .replace("{{script}}", script)
                    .replace("{{data}}", data.toString().replace("<", "\\u003c"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(Recording recording, Disclosure disclosure) throws IOException {
        out.writeStartObject();
        out.writeBooleanField("messages", disclosure.messages());
        out.writeBooleanField("values", disclosure.values());
        out.writeNumberField("runCount", recording.summary.runs);
        out.writeNumberField("failedRuns", recording.summary.failedRuns);
        out.writeNumberField("limit", recording.forest.limit);
        out.writeNumberField("leftOut", recording.forest.leftOut);
        out.writeNumberField("runsLeftOut", recording.forest.runsLeftOut);
        out.writeArrayFieldStart("steps");
        for (Map.Entry<Totals.Of, Totals> step : recording.summary.steps.entrySet()) {
            write(step.getKey(), step.getValue());
        }
        out.writeEndArray();
        write(recording.summary.failures);
        out.writeArrayFieldStart("runs");
        for (Entry run : recording.forest.runs) {
            write(
                    run,
                    run.start,
                    run.status == null ? Objects.requireNonNull(run.clock).nanos() : run.end);
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void write(Totals.Of step, Totals totals) throws IOException {
        beginRow(step);
        out.writeNumberField("items", totals.items);
        out.writeNumberField("calls", totals.calls);
        out.writeNumberField("retries", totals.retries);
        out.writeNumberField("failed", totals.failed);
        out.writeNumberField("fallbacks", totals.fallbacks);
        out.writeBooleanField("subflow", totals.subflow);
        time("calling", totals.callNanos);
        time("waiting", totals.waitNanos);
        time("slowest", (double) totals.slowestNanos);
        out.writeEndObject();
    }

    private void write(Failures failures) throws IOException {
        out.writeArrayFieldStart("causes");
        for (List<String> cause : failures.causes()) {
            out.writeArray(cause.toArray(String[]::new), 0, cause.size());
        }
        out.writeEndArray();
        out.writeArrayFieldStart("failures");
        for (Map.Entry<Failures.Group, Long> group : failures.attempts.entrySet()) {
            beginRow(group.getKey().step());
            out.writeNumberField("cause", group.getKey().cause());
            out.writeNumberField("attempts", group.getValue());
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void beginRow(Totals.Of step) throws IOException {
        out.writeStartObject();
        out.writeStringField("workflow", step.workflow());
        out.writeStringField("step", step.step());
        out.writeBooleanField("undo", step.undo());
    }

    /** What has not ended is drawn up to {@code now}. */
    private void write(Entry entry, long origin, long now) throws IOException {
        out.writeStartObject();
        out.writeStringField("kind", entry.kind.name());
        out.writeStringField("name", entry.name);
        time("start", (double) (entry.start - origin));
        time("end", (double) ((entry.status == null ? now : Math.min(entry.end, now)) - origin));
        if (entry.kind == Entry.Kind.RUN) {
            out.writeStringField("began", Instant.ofEpochSecond(0, origin).toString());
        }
        if (entry.status != Status.SUCCEEDED) {
            out.writeStringField("status", entry.status == null ? "UNFINISHED" : entry.status.name());
        }
        if (entry.reason != null && entry.reason != Reason.COMPLETED) {
            out.writeStringField("reason", entry.reason.text());
        }
        optional("label", entry.label);
        optional("result", entry.result);
        optional("number", entry.number, -1);
        optional("cause", entry.cause, -1);
        optional("leftOut", entry.leftOut, 0);
        optional("eventful", entry.eventful ? 1 : 0, 0);
        if (!entry.children.isEmpty()) {
            out.writeArrayFieldStart("children");
            for (Entry child : entry.children) {
                write(child, origin, now);
            }
            out.writeEndArray();
        }
        out.writeEndObject();
    }

    private void optional(String name, @Nullable String text) throws IOException {
        if (text != null) {
            out.writeStringField(name, text);
        }
    }

    private void optional(String name, long number, long absent) throws IOException {
        if (number != absent) {
            out.writeNumberField(name, number);
        }
    }

    /** The page counts in microseconds. */
    private void time(String name, double nanos) throws IOException {
        out.writeNumberField(name, Math.round(nanos / 1000));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
