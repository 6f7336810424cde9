package dev.stepwell.jdbc;

import java.time.Instant;
import java.util.Optional;

/**
 * A run as the journal lists it.
 *
 * @param workflow the simple name of the annotated class
 * @param running whether a live process owns it now
 * @param cancelRequested whether it is to be cancelled, which its present or next owner does
 * @param started when it first began, by the database's clock
 * @param finished when it ended, by the database's clock
 * @param failure why it failed or was cancelled, in a sentence that holds no item or key value
 */
public record StoredRun(
        String workflow,
        String id,
        RunState state,
        boolean running,
        boolean cancelRequested,
        Instant started,
        Optional<Instant> finished,
        Optional<String> failure) {}
