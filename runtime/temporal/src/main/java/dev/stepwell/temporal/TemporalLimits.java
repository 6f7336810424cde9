package dev.stepwell.temporal;

/**
 * The limits that the Temporal server enforces. Stepwell keeps runs within them, so they must not be above the
 * server's. A run keeps the limits that it began with.
 *
 * @param payloadBytes the server's {@code limit.blobSize.error}
 * @param historyEvents its {@code limit.historyCount.error}
 * @param historyBytes its {@code limit.historySize.error}
 */
public record TemporalLimits(int payloadBytes, int historyEvents, long historyBytes) {
    /** Those of Temporal Cloud, and of a server that was not configured otherwise. */
    public static final TemporalLimits DEFAULTS = new TemporalLimits(2 << 20, 51_200, 50 << 20);

    /** Refuses limits that leave no room for Stepwell's own records. */
    public TemporalLimits {
        if (payloadBytes < 16_384 || historyEvents < 200 || historyBytes < 8L * payloadBytes) {
            throw new IllegalArgumentException(
                    "the limits must allow payloads of 16,384 bytes, and histories of 200 events and 8 such payloads");
        }
    }

    /** Returns the most that one payload may take, which leaves some for the message around it. */
    int room() {
        return payloadBytes - 1024;
    }
}
