package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class OwnerTest {
    private static final Owner SELF = Owner.SELF;

    @Test
    void aLaterProcessWithTheSameIdIsNotTheOwner() {
        assertThat(new Owner(SELF.machine(), SELF.pid(), SELF.started(), "other").hasLeft(1))
                .isFalse();
        assertThat(new Owner(SELF.machine(), SELF.pid(), SELF.started() - 3_600_000, "other").hasLeft(1))
                .isTrue();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @org.junit.jupiter.api.Timeout(60)
    void aKilledProcessHasLeftThoughItsParentNeverWaitsForIt() throws IOException {
        Process parent = new ProcessBuilder("sh", "-c", "sleep 100 & echo $!; exec sleep 100").start();
        try {
            ProcessHandle child = ProcessHandle.of(
                            Long.parseLong(parent.inputReader().readLine()))
                    .orElseThrow();
            Owner owner = new Owner(
                    SELF.machine(),
                    child.pid(),
                    child.info().startInstant().orElseThrow().toEpochMilli(),
                    "other");
            OnBothDatabases.waitUntil(() -> parent.info().command().orElse("").endsWith("sleep") && !owner.hasLeft(1));

            child.destroyForcibly();
            OnBothDatabases.waitUntil(() -> owner.hasLeft(1));
            assertThat(child.isAlive()).isTrue();
        } finally {
            parent.destroyForcibly();
        }
    }
}
