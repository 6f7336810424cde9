package dev.stepwell.runtime.local;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LaneTest {
    private final Lane lane = Lane.shared(RunOptions.defaults()).stoppable(Reason.CANCELLED);

    @Test
    void aLaneThatIsOpenedAfterAStopIsStoppedToo() {
        lane.stop(Reason.CANCELLED);

        assertThat(lane.open(false).stopReason()).isEqualTo(Reason.CANCELLED);
        assertThat(lane.shielded(Lane::goesOn)).isTrue();
    }

    @Test
    void aStopInterruptsTheThreadAgainOnceAShieldHasEnded() {
        boolean interrupted = lane.occupy(() -> {
            assertThat(lane.shielded(Lane::goesOn)).isTrue();
            lane.stop(Reason.CANCELLED);
            return Thread.currentThread().isInterrupted();
        });

        assertThat(interrupted).isTrue();
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void aWaitSaysWhyItWasCutShort() {
        assertThat(lane.sleep(1)).isNull();

        lane.stop(Reason.SUSPENDED);

        assertThat(lane.sleep(Duration.ofMinutes(1).toNanos())).isEqualTo(Reason.SUSPENDED);
    }

    @Test
    void anInterruptThatMeansSuspensionGetsThroughAShield() {
        Lane durable = lane.stoppable(Reason.SUSPENDED);
        Thread.currentThread().interrupt();

        Reason inside = durable.shielded(Lane::stopReason);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(inside).isEqualTo(Reason.SUSPENDED);
    }
}
