package dev.stepwell.runtime.data;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CausesTest {
    private static final List<String> INTERRUPTS = List.of(InterruptedException.class.getName());

    private static Throwable chainOf(int length) {
        return length == 1 ? new InterruptedException() : new Exception("link", chainOf(length - 1));
    }

    @Test
    void aCycleHoldsEachExceptionOnce() {
        Exception first = new Exception();
        Exception second = new Exception(first);
        first.initCause(second);

        assertThat(Causes.chain(first)).containsExactly(first, second).inOrder();
        assertThat(Causes.isInterrupt(first)).isFalse();
    }

    @Test
    void aChainIsFollowedForAHundredLinks() {
        assertThat(Causes.match(chainOf(100), INTERRUPTS)).isTrue();
        assertThat(Causes.isInterrupt(chainOf(100))).isTrue();
        assertThat(Causes.match(chainOf(101), INTERRUPTS)).isFalse();
        assertThat(Causes.isInterrupt(chainOf(101))).isFalse();
    }
}
