package dev.stepwell.samples.batch;

import dev.stepwell.samples.http.LocalServer;
import dev.stepwell.samples.http.TextClient;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Geocodes 500 addresses against a limited service on loopback, and prints how the service saw it. */
public final class Batch {
    private Batch() {}

    public static void main(String[] args) throws IOException {
        var service = new LimitedService(System::nanoTime);
        long start = System.nanoTime();
        List<String> places = geocode(service);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                "%d places in %.1f s, at most %d at once, %d refused with 429%n",
                places.size(), seconds, service.busiest(), service.refused());
    }

    static List<String> geocode(LimitedService service) throws IOException {
        List<String> addresses = IntStream.rangeClosed(1, 500)
                .mapToObj(number -> number + " High Street")
                .toList();
        try (var server = new LocalServer(service)) {
            var flow = new GeocodingFlow(new Geocoding(new TextClient(server.uri())));
            return flow.run(new Geocoding.Addresses(addresses));
        }
    }
}
