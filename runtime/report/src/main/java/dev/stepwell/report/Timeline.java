package dev.stepwell.report;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Records runs, and writes them as one HTML page that needs no other file and no network: a summary, every step, item,
 * attempt and wait on a time axis, and the failures with their causes.
 *
 * <pre>{@code
 * Timeline timeline = new Timeline();
 * new TicketTriageFlow(steps, RunOptions.builder().listener(timeline).build()).tryRun(ticket);
 * timeline.writeHtml(Path.of("timeline.html"));
 * }</pre>
 *
 * <p>By default the page holds none of your data but the run's id. A failure shows the exception's class and where it was
 * thrown, and not its message, which often quotes a key. {@link Builder#showMessages()} and {@link Builder#showValues()}
 * add more.
 *
 * <p>It is thread-safe, tells runs apart by workflow and id, and has a {@linkplain Builder#limit(int) bounded size}.
 */
public final class Timeline implements FlowListener {
    private final Disclosure disclosure;
    private final Recording recording;

    /** Makes one with the defaults. */
    public Timeline() {
        this(builder());
    }

    private Timeline(Builder builder) {
        disclosure = new Disclosure(builder.messages, builder.values);
        recording = new Recording(builder.limit);
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public void on(FlowEvent event) {
        // Users' toString and getMessage run here, outside the lock.
        String value = disclosure.value(event);
        List<String> cause = disclosure.cause(event);
        synchronized (recording) {
            recording.add(event, value, cause);
        }
    }

    /**
     * Writes what has been recorded so far, replacing the file and making its folder. It may be called at any time, also
     * during a run.
     */
    public void writeHtml(Path file) throws IOException {
        String html = toHtml();
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.writeString(file, html);
    }

    /** Returns the page that {@link #writeHtml} writes. */
    public String toHtml() {
        synchronized (recording) {
            return Page.of(recording, disclosure);
        }
    }

    /** Chooses what a timeline keeps. */
    public static final class Builder {
        private static final int HIGHEST_LIMIT = 1_000_000;

        private boolean messages;
        private boolean values;
        private int limit = 50_000;

        private Builder() {}

        /** Shows the messages of your exceptions, with whatever data they quote. */
        public Builder showMessages() {
            messages = true;
            return this;
        }

        /** Shows the start of {@code toString()} of each loop's items and of their results. */
        public Builder showValues() {
            values = true;
            return this;
        }

        /**
         * Sets how many runs, steps, items, attempts and waits are kept in all: 50,000 by default, at most 1,000,000. The
         * second half is kept for what failed or was retried. The page says what it left out, and its totals count
         * everything.
         */
        public Builder limit(int entries) {
            if (entries < 1 || entries > HIGHEST_LIMIT) {
                throw new IllegalArgumentException(
                        "a timeline's limit must be from 1 to " + HIGHEST_LIMIT + ", not " + entries);
            }
            limit = entries;
            return this;
        }

        /** Returns an empty timeline. */
        public Timeline build() {
            return new Timeline(this);
        }
    }
}
