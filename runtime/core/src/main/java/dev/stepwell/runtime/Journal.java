package dev.stepwell.runtime;

import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.Launch;

/** Makes runs durable by recording what they do. {@code JdbcJournal} is one. */
public interface Journal {
    /**
     * For the engine: stores the run or takes it over, on the thread that asked for it. It throws if the run is refused.
     */
    <R extends FlowResult> Admission<R> admit(Launch<R> launch);

    /** For the engine: a run that is safe in the journal. Just one of these methods is called, once. */
    interface Admission<R extends FlowResult> {
        /** Runs, resumes or replays the launch on this thread, and returns its result. */
        R run();

        /** Leaves the run unfinished and free, as this kept it from getting a thread. */
        void withdraw(Throwable why);
    }
}
