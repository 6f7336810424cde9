package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyWorkflowsIT {
    @Test
    void aThousandWorkflowsThatShareChildrenCompile(@TempDir Path scratch) throws IOException {
        Build build = JavaCompilers.JAVAC
                .compile(Job.of(LargeModules.SHARED_CHILDREN.of(1_000)), scratch)
                .assertSucceeded();

        assertThat(build.generated().files()).hasSize(1_000);
        // A leaf makes 2,031 calls; each of the nine layers above makes as many, and two more, and runs two children.
        assertThat(build.generated().files().get("large/Triage0Flow.java")).contains("maxCalls = 2_078_735");
    }
}
