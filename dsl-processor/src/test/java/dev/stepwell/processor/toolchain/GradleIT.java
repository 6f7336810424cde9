package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds with {@code samples/gradle}'s build file, against the installed jars. */
class GradleIT {
    private static final Path SAMPLE = Path.of("../samples/gradle");
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    /** Holds Gradle's home too, so that the daemon is this test's own. */
    @TempDir
    static Path scratch;

    private static boolean started;

    @TempDir
    Path project;

    private Sources sources;

    @AfterAll
    static void stopTheDaemon() throws Exception {
        if (started) {
            Tools.run(gradle(scratch, "--stop"), scratch);
        }
    }

    @Test
    void theSampleRuns() throws Exception {
        create(Sources.in(SAMPLE.resolve("src/main/java")));

        assertThat(Tools.run(gradle(project, "run"), scratch)).contains("18 bytes in 4 calls");
    }

    @Test
    void anEditRegeneratesItsOwnWorkflowsAndThoseThatDependOnIt() throws Exception {
        create(Sources.fixture("toolchain/shop"));
        // Gradle may show a processor a workflow's class file, which without this would still name the parameters.
        Files.writeString(project.resolve("build.gradle"), "compileJava.options.debug = false\n", APPEND);
        Tools.run(gradle(project, "compileJava"), scratch);

        assertRegenerates("Newsletter", "max = 3", "max = 4", "Newsletter");
        assertRegenerates("Checkout", "max = 50", "max = 60", "Checkout");
        assertRegenerates("Reservation", "@Undo(\"release\")", "", "Reservation", "Checkout");
        assertRegenerates("StockCheck", "max = 3", "max = 4", "StockCheck", "Reservation", "Checkout");
        assertRegenerates("Line", "int quantity", "short quantity", "Reservation", "Checkout");
        assertRegenerates("Order", "List<Line>", "java.util.Set<Line>", "Checkout");
        assertRegenerates("Address", "String city", "CharSequence city", "Checkout");

        edit("Address", "city)", "town)");
        String output = Tools.runToFailure(gradle(project, "compileJava"), scratch);
        assertThat(output).containsMatch("Checkout.java:\\d+: error: \\[unknown-member]");
        assertThat(output).contains("1 error");
    }

    private void assertRegenerates(String file, String from, String to, String... workflows) throws Exception {
        Path root = project.resolve("build/generated/sources/annotationProcessor/java/main");
        for (String path : Sources.in(root).files().keySet()) {
            Files.setLastModifiedTime(root.resolve(path), LONG_AGO);
        }
        edit(file, from, to);

        Tools.run(gradle(project, "compileJava"), scratch);

        Sources generated = Sources.in(root);
        assertWithMessage("regenerated after an edit of %s", file)
                .that(generated
                        .only(path -> root.resolve(path).toFile().lastModified() != LONG_AGO.toMillis())
                        .files()
                        .keySet())
                .containsExactlyElementsIn(Stream.of(workflows)
                        .map(name -> "shop/" + name + "Flow.java")
                        .toList());
        JavaCompilers.JAVAC.compile(Job.of(sources), scratch).assertGenerated(generated);
    }

    private void create(Sources files) throws IOException {
        for (String file : List.of("build.gradle", "settings.gradle")) {
            Files.copy(SAMPLE.resolve(file), project.resolve(file));
        }
        sources = files;
        sources.writeTo(project.resolve("src/main/java"));
    }

    private void edit(String file, String from, String to) throws IOException {
        Sources edited = sources.edit("shop/" + file + ".java", from, to);
        edited.writeTo(project.resolve("src/main/java"));
        sources = sources.with(edited);
    }

    private static ProcessBuilder gradle(Path folder, String task) {
        ProcessBuilder gradle = new ProcessBuilder(
                        Tools.gradle().toString(),
                        "--offline",
                        "--console=plain",
                        "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                        "-Dmaven.repo.local=" + Tools.localRepository(),
                        task)
                .directory(folder.toFile());
        gradle.environment()
                .put("GRADLE_USER_HOME", scratch.resolve("gradle-home").toString());
        gradle.environment().put("JAVA_HOME", System.getProperty("java.home"));
        started = true;
        return gradle;
    }
}
