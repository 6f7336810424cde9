package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LongWorkflowTest {
    @ParameterizedTest
    @EnumSource
    void twoHundredStepsCompileAndRun(JavaCompilers compiler, @TempDir Path scratch) throws Exception {
        Sources sources = LargeModules.oneWorkflow(200).with("large/Run.java", """
                package large;

                public class Run implements java.util.function.Supplier<String> {
                    @Override
                    public String get() {
                        var flow = new LongTriageFlow(new LongTriage());
                        return flow.tryRun(new Ticket("T", java.util.List.of("a", "bb"))).job66().value();
                    }
                }
                """);

        Build build = compiler.compile(Job.of(sources), scratch).assertSucceeded();

        try (var loader = new URLClassLoader(
                new URL[] {build.classes().toUri().toURL()}, getClass().getClassLoader())) {
            Supplier<?> run =
                    (Supplier<?>) loader.loadClass("large.Run").getConstructor().newInstance();
            assertThat(run.get()).isEqualTo("T[1, 2]");
        }
    }
}
