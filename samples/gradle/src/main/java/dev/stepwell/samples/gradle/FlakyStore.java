package dev.stepwell.samples.gradle;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in for a remote store. It refuses each file once, and then stores its name. */
final class FlakyStore {
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    /** Returns the number of bytes stored. */
    int put(String file) throws IOException {
        if (seen.add(file)) {
            throw new IOException("the store is busy");
        }
        return file.getBytes(StandardCharsets.UTF_8).length;
    }
}
