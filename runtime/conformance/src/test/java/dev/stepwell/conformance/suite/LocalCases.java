package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.conformance.LocalHarness;
import dev.stepwell.runtime.VirtualClock;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The base of tests that make sense only in process, and so call generated flows and nodes directly. */
abstract class LocalCases extends Cases {
    VirtualClock clock;

    @BeforeEach
    void useTheVirtualClock() {
        LocalHarness local = new LocalHarness();
        attach(local);
        clock = local.clock();
        options.clock(clock);
    }

    @AfterEach
    void noInterruptIsLeftOver() {
        assertWithMessage("the interrupt flag after the test")
                .that(Thread.interrupted())
                .isFalse();
    }

    /** Waits until a thread is parked, as it is in a wait on the real clock, or has ended. */
    static void awaitParked(Thread thread) {
        while (Set.of(Thread.State.RUNNABLE, Thread.State.BLOCKED).contains(thread.getState())) {
            LockSupport.parkNanos(100_000);
        }
    }
}
