package dev.stepwell.samples.batch;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchTest {
    private final AtomicLong nanos = new AtomicLong();

    @Test
    void fiveHundredCallsProvokeNo429() throws IOException {
        var service = new LimitedService(System::nanoTime);

        List<String> places = Batch.geocode(service);

        assertThat(places)
                .isEqualTo(IntStream.rangeClosed(1, 500)
                        .mapToObj(number -> "place of " + number + " High Street")
                        .toList());
        assertThat(service.refused()).isEqualTo(0);
        assertThat(service.busiest()).isGreaterThan(1);
    }

    @Test
    void theServiceRefusesANinthRequestAtOnce() {
        var service = new LimitedService(nanos::get);

        assertThat(Stream.generate(service::enter).limit(9).toList().indexOf(false))
                .isEqualTo(8);
        assertThat(service.refused()).isEqualTo(1);
    }

    @Test
    void theServiceRefusesMoreThanFiftyASecond() {
        var service = new LimitedService(nanos::get);

        for (int second = 0; second < 3; second++) {
            for (int request = 0; request < 60; request++) {
                if (service.enter()) {
                    service.leave();
                }
            }
            nanos.addAndGet(1_000_000_000);
        }

        assertThat(service.refused()).isEqualTo(3 * 10);
    }
}
