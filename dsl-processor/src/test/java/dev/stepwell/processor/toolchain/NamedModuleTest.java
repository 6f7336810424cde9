package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamedModuleTest {
    @TempDir
    Path scratch;

    @Test
    void aModuleThatRequiresOnlyTheRuntimeCompilesAndRunsWithoutExportingAnything() throws Exception {
        Job job = Job.of(Sources.of("module-info.java", "module app { requires dev.stepwell.runtime; }")
                .with("app/Lengths.java", """
                        package app;

                        import dev.stepwell.dsl.*;
                        import java.util.List;

                        @Workflow(input = Lengths.Text.class)
                        class Lengths {
                            record Text(List<String> words) {}

                            @Step @Loop(items = "words") @Retry
                            int lengths(String word) { return word.length(); }

                            public static void main(String[] arguments) {
                                Text text = new Text(List.of("a", "named", "module"));
                                System.out.print(Lengths.class.getModule() + new LengthsFlow(new Lengths()).run(text).toString());
                            }
                        }
                        """));

        Build build = JavaCompilers.JAVAC.compile(job, scratch).assertSucceeded();

        String modules = job.libraryPath() + File.pathSeparator + build.output();
        ProcessBuilder java = new ProcessBuilder(Jvm.likeThis().java(), "-p", modules, "-m", "app/app.Lengths");
        assertThat(Tools.run(java, scratch)).endsWith("module app[1, 5, 6]");
    }
}
