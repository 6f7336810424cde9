package dev.stepwell.temporal;

import java.util.Optional;

/**
 * What a run is bound to from its first task on. It is stored as a marker in the history, and handed on to each part.
 *
 * @param version that of the payloads and commands, so that a later Stepwell can go on as this one did
 */
record Terms(int version, Definition definition, TemporalLimits limits) {
    static final int VERSION = 1;

    /** Holds the run back unless this flow can go on with it. */
    void require(Deployed<?> flow) {
        Optional<String> change = version > VERSION
                ? Optional.of("it runs on an older Stepwell")
                : flow.definition.differenceFrom(definition);
        if (change.isPresent()) {
            throw RunHeld.changed(flow.name(), change.get());
        }
    }
}
