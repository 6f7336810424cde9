package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lombok.Getter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Helpers that Lombok adds to a workflow's class after Stepwell has first seen it. */
class LateMembersTest {
    @TempDir
    Path scratch;

    @Test
    void aGetterServesAsAHelper() throws IOException {
        assertThat(compile("getter").assertSucceeded().generated().files().get("late/SwitchFlow.java"))
                .contains("steps.isOn()");
    }

    @Test
    void aStubNeverStandsWithoutAnError() throws IOException {
        List<String> errors = compile("delegate").messages().stream()
                .filter(message -> message.error())
                .map(message -> message.text())
                .toList();

        assertThat(errors).hasSize(1);
        assertThat(errors.get(0)).startsWith("[unresolved-type]");
    }

    private Build compile(String fixture) throws IOException {
        Job job = Job.of(Sources.fixture("late-members/" + fixture))
                .withProcessors(List.of(Job.STEPWELL, "lombok.launch.AnnotationProcessorHider$AnnotationProcessor"))
                .withLibrary(Job.locationOf(Getter.class));
        return JavaCompilers.JAVAC.compile(job, scratch);
    }
}
