package dev.stepwell.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** How a flow or a node runs. It is immutable. A subflow runs with the options of the outermost flow. */
public final class RunOptions {
    private static final RunOptions DEFAULTS = builder().build();

    private final FlowClock clock;
    private final OptionalLong seed;
    private final @Nullable Executor executor;
    private final List<FlowListener> listeners;
    private final Map<String, String> overrides;
    private final @Nullable Journal journal;

    private RunOptions(Builder builder) {
        clock = builder.clock;
        seed = builder.seed;
        executor = builder.executor;
        listeners = List.copyOf(builder.listeners);
        overrides = Map.copyOf(builder.overrides);
        journal = builder.journal;
    }

    /** Returns the options of a flow that is given none. */
    public static RunOptions defaults() {
        return DEFAULTS;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these options. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.clock = clock;
        builder.seed = seed;
        builder.executor = executor;
        builder.listeners.addAll(listeners);
        builder.overrides.putAll(overrides);
        builder.journal = journal;
        return builder;
    }

    /** Returns the clock. */
    public FlowClock clock() {
        return clock;
    }

    /** Returns the seed of the jitter, if one is set. */
    public OptionalLong seed() {
        return seed;
    }

    /** Returns the executor, if one is set. */
    public Optional<Executor> executor() {
        return Optional.ofNullable(executor);
    }

    /** Returns the listeners, in the order in which they are called. */
    public List<FlowListener> listeners() {
        return listeners;
    }

    /** Returns the overrides, as they were given. */
    public Map<String, String> overrides() {
        return overrides;
    }

    /** Returns the journal, if one is set. */
    public Optional<Journal> journal() {
        return Optional.ofNullable(journal);
    }

    /** Collects options. */
    public static final class Builder {
        private FlowClock clock = FlowClock.system();
        private OptionalLong seed = OptionalLong.empty();
        private @Nullable Executor executor;
        private final List<FlowListener> listeners = new ArrayList<>();
        private final Map<String, String> overrides = new HashMap<>();
        private @Nullable Journal journal;

        private Builder() {}

        /** Sets the clock of all waits, timeouts and deadlines. Tests pass a {@link VirtualClock}. */
        public Builder clock(FlowClock clock) {
            this.clock = Objects.requireNonNull(clock, "clock");
            return this;
        }

        /** Gives every run the same jitter. By default it follows from the run id. */
        public Builder seed(long seed) {
            this.seed = OptionalLong.of(seed);
            return this;
        }

        /**
         * Sets where {@code start}, concurrent loops and parallel steps run. The thread that needs workers then works
         * too, so that a small pool never deadlocks. The default is virtual threads where the JDK has them, else daemon
         * threads.
         */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor, "executor");
            return this;
        }

        /** Adds a listener. */
        public Builder listener(FlowListener listener) {
            listeners.add(Objects.requireNonNull(listener, "listener"));
            return this;
        }

        /**
         * Adds overrides such as {@code stepwell.TicketTriage.analyze.retry.max=1}. Timing and concurrency may change,
         * and counts may fall. They are checked when the flow is built; keys of other workflows are left alone.
         */
        public Builder overrides(Properties properties) {
            for (String key : properties.stringPropertyNames()) {
                overrides.put(key, properties.getProperty(key));
            }
            // stringPropertyNames leaves out numbers and the like, which a YAML loader or put() may have stored.
            properties.forEach((key, value) -> overrides.put(key.toString(), value.toString()));
            return this;
        }

        /** Makes runs durable: running the same id again resumes it, or returns its stored result. */
        public Builder journal(Journal journal) {
            this.journal = Objects.requireNonNull(journal, "journal");
            return this;
        }

        /** Returns the options. */
        public RunOptions build() {
            return new RunOptions(this);
        }
    }
}
