package dev.stepwell.runtime.local;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.RunOptions;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private static final long PATIENCE_MILLIS = 60_000;

    private final Lane lane = Lane.shared(RunOptions.defaults());

    /** Returns the thread that rang the alarm, unless it has already ended. */
    private List<Thread> awaitAlarm() {
        Alarm alarm = lane.alarm(lane.clock().nanos() + 1_000_000);

        assertThrows(InterruptedException.class, () -> Thread.sleep(PATIENCE_MILLIS));
        assertThat(alarm.disarm()).isTrue();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("stepwell-watchdog"))
                .toList();
    }

    @Test
    void itsThreadEndsWhenThereIsNoAlarmAndTheNextAlarmStillRings() throws InterruptedException {
        Alarm distant = lane.alarm(lane.clock().nanos() + Duration.ofDays(1).toNanos());
        List<Thread> threads = awaitAlarm();
        assertThat(distant.disarm()).isFalse();

        assertThat(threads).hasSize(1);
        assertThat(threads.get(0).isDaemon()).isTrue();
        threads.get(0).join(PATIENCE_MILLIS);
        assertThat(threads.get(0).isAlive()).isFalse();

        awaitAlarm();
    }
}
