package dev.stepwell.runtime.local;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What alarms do to their thread's flag. These are in no queue, so their time is up and the test rings them. */
class AlarmTest {
    private static Alarm due() {
        return new Alarm(Timekeeper.real(), 0, Thread.currentThread());
    }

    @Test
    void anInterruptThatCameFirstIsNotCleared() {
        Alarm earlier = due();
        earlier.ring();
        assertThat(earlier.disarm()).isTrue();
        assertThat(Thread.interrupted()).isFalse();
        Alarm alarm = due();

        Thread.currentThread().interrupt();
        alarm.ring();

        assertThat(alarm.disarm()).isTrue();
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void anOuterAlarmsInterruptOutlivesTwoInnerAlarmsButNotItsOwn() {
        Alarm outer = due();
        Alarm middle = due();
        Alarm inner = due();
        List.of(middle, outer, inner).forEach(Alarm::ring);

        for (Alarm alarm : List.of(inner, middle)) {
            assertThat(alarm.disarm()).isTrue();
            assertThat(Thread.currentThread().isInterrupted()).isTrue();
        }
        assertThat(outer.disarm()).isTrue();
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void anAlarmThatWasDisarmedDoesNotRing() {
        Alarm alarm = due();
        assertThat(alarm.disarm()).isTrue();

        alarm.ring();

        assertThat(Thread.interrupted()).isFalse();
    }
}
