package dev.stepwell.samples.recipes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Remembers its requests, and answers each with the request in upper case unless told to fail. */
final class Recording implements Api<String, String> {
    final List<String> requests = new ArrayList<>();
    private final List<String> failures;

    /** Fails a request as often as it is listed. */
    Recording(String... failures) {
        this.failures = new ArrayList<>(List.of(failures));
    }

    @Override
    public String call(String request) throws IOException {
        requests.add(request);
        if (failures.remove(request)) {
            throw new IOException("connection reset");
        }
        return request.toUpperCase(Locale.ROOT);
    }
}
