package dev.stepwell.runtime;

import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.Launch;

/** Makes runs durable by recording what they do. {@code JdbcJournal} is one. */
public interface Journal {
    /** For the engine: runs, resumes or replays the launch on this thread, and returns its result. */
    <R extends FlowResult> R run(Launch<R> launch);
}
