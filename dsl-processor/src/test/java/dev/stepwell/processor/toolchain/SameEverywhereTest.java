package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.stepwell.processor.ErrorsPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every fixture gives the same problems and the same generated text as it does with the javac that runs the tests. */
class SameEverywhereTest {
    private static final Map<String, Job> JOBS = new TreeMap<>();

    @TempDir
    static Path scratch;

    private static List<Build> expected;

    @BeforeAll
    static void compileWithThisJavac() throws IOException {
        add("golden", Sources.fixture("golden").only(path -> !path.startsWith("expected/")));
        add("shop", Sources.fixture("toolchain/shop"));
        add("wildcards", Sources.fixture("toolchain/wildcards"));
        add("broken", Sources.fixture("broken"));
        try (Stream<Path> folders = Files.list(Sources.FIXTURES.resolve("awkward"))) {
            folders.forEach(folder -> add("awkward " + folder.getFileName(), Sources.in(folder)));
        }
        // One compilation, with a package for each example.
        add(
                "errors.md",
                ErrorsPage.examples().stream()
                        .map(example -> {
                            String name = example.tag().replace('-', '_');
                            return Sources.of(
                                    name + "/" + name + ".java", "package " + name + "; " + example.failing());
                        })
                        .reduce(Sources::with)
                        .orElseThrow());
        expected = compileAll(JavaCompilers.JAVAC);
    }

    @Test
    void theFixturesCoverEveryTagThatASourceCanCause() {
        String problems =
                expected.stream().flatMap(build -> build.problems().stream()).collect(Collectors.joining());

        ErrorsPage.examples().forEach(example -> assertThat(problems).contains("[" + example.tag() + "]"));
    }

    @TestFactory
    Stream<DynamicTest> withEcj() throws IOException {
        return compare(compileAll(JavaCompilers.ECJ));
    }

    @Test
    void ecjNamesARecordThatItCannotPointAt() throws IOException {
        Job job = Job.of(Sources.of("app/In.java", """
                package app;
                import dev.stepwell.dsl.*;
                record In(@Key("other") String name) {}
                @Workflow(input = In.class) interface Steps { @Step int one(String name); }
                """));

        List<String> problems = JavaCompilers.ECJ.compile(job, scratch).problems();

        assertThat(problems).hasSize(1);
        assertThat(problems.get(0))
                .containsMatch("\\[stray-annotation] @Key has no effect on 'name'.* in record app.In$");
    }

    @TestFactory
    Stream<DynamicTest> withJavac25() throws Exception {
        return compare(new Jvm(Tools.jdk25(), List.of(Jvm.SHORT_LIVED))
                .compile(JavaCompilers.JAVAC, List.copyOf(JOBS.values()), scratch));
    }

    @TestFactory
    Stream<DynamicTest> onATurkishSystemWithTheFilesInReverse() throws Exception {
        Jvm turkish = Jvm.likeThis(
                Jvm.SHORT_LIVED,
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-Dfile.encoding=windows-1254",
                "-Dline.separator=\r\n");
        List<Job> reversed = JOBS.values().stream()
                .map(job -> Job.of(job.sources().reversed()))
                .toList();
        return compare(turkish.compile(JavaCompilers.JAVAC, reversed, scratch));
    }

    private static Stream<DynamicTest> compare(List<Build> actual) {
        List<String> names = List.copyOf(JOBS.keySet());
        return IntStream.range(0, names.size())
                .mapToObj(i -> dynamicTest(names.get(i), () -> {
                    assertThat(actual.get(i).problems())
                            .containsExactlyElementsIn(expected.get(i).problems());
                    if (expected.get(i).problems().stream().noneMatch(problem -> problem.startsWith("error"))) {
                        actual.get(i).assertSucceeded();
                    }
                    assertThat(expected.get(i).generated().files()).isNotEmpty();
                    actual.get(i).assertGenerated(expected.get(i).generated());
                }));
    }

    private static List<Build> compileAll(JavaCompilers compiler) throws IOException {
        return compiler.compile(List.copyOf(JOBS.values()), scratch);
    }

    private static void add(String name, Sources sources) {
        JOBS.put(name, Job.of(sources));
    }
}
