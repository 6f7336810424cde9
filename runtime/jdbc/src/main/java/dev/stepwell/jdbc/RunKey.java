package dev.stepwell.jdbc;

import dev.stepwell.json.seam.JsonText;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** What identifies a run in a journal. */
record RunKey(String workflow, String id) {
    /** Keeps the key within what PostgreSQL can index. */
    private static final int MAX_ID_BYTES = 2_400;

    RunKey {
        Objects.requireNonNull(workflow, "workflow");
        int bytes = SqlText.escape(id).getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MAX_ID_BYTES) {
            throw new IllegalArgumentException(
                    "a journal takes run ids of up to " + MAX_ID_BYTES + " bytes in UTF-8, and this one has " + bytes);
        }
    }

    /** Quotes the id, so that it cannot pass for more of a log or command a terminal. */
    @Override
    public String toString() {
        return "run " + JsonText.write(id) + " of " + workflow;
    }
}
