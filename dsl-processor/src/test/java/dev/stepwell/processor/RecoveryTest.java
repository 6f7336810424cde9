package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.stepwell.dsl.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a build reports, and still generates, when something is wrong around a workflow. */
class RecoveryTest {
    @TempDir
    Path folder;

    @Test
    void aBrokenWorkflowCausesNoErrorInItsUsersAndStopsNoOtherWorkflow() throws IOException {
        List<JavaFileObject> sources = new ArrayList<>(List.of(
                Javac.source("app.Broken", "public interface Broken { @Step String greet(String nmae); }"),
                Javac.source("app.Sound", "public interface Sound { @Step int one(); }"),
                Javac.source("app.Waits", "public interface Waits { @Step SoundFlow.Result one(); }"),
                Javac.source("user.User", """
                        import app.BrokenFlow;
                        class User {
                            BrokenFlow flow;
                            app.WaitsFlow other;
                            String all(app.Broken steps, BrokenFlow.Result result) {
                                return flow.run().strip() + result.greet().value().strip()
                                        + new BrokenFlow.GreetNode(steps).run("Ada");
                            }
                        }""")));
        try (Build build = new Build(folder)) {
            assertThat(tags(build.run(sources))).containsExactly("unknown-key");

            assertThat(Fixtures.read(folder.resolve("app/WaitsFlow.java"))).contains("return steps.one();");
            sources.addAll(build.generated("app"));
            assertThat(build.run(sources, "-proc:none")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "interface Steps { @Step List<Nope> one(); @Step int two(Object one); }",
                "interface Steps { @Step int one(); @Step int two(Nope one, int missing); }",
                "interface Steps { @Step int one(int missing) throws Nope; }"
            })
    void aTypeThatDoesNotExistGetsOnlyTheCompilersError(String steps) {
        assertThat(codes(steps)).containsExactly("compiler.err.cant.resolve.location");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "interface Steps { @Step int one(void nothing); }",
                "@Workflow(input = Steps.In.class) interface Steps { record In(void x) {} @Step int one(Object x); }",
                "interface Steps { @Step @Retry(max = NOPE) int one(); }",
                "interface Steps { @Step @Timeout int one(); }",
                "interface Steps { @Step @Timeout(5) int one(); }",
                "interface Steps { @Step @Retry(on = Nope.class) int one(); }",
                "interface Steps { @Step @Subflow(Nope.class) int one(); }"
            })
    void whatTheCompilerRejectsGetsOnlyTheCompilersError(String steps) {
        List<String> codes = codes(steps);

        assertThat(codes.stream()
                        .filter(code -> code.startsWith("compiler.err."))
                        .toList())
                .isNotEmpty();
        assertThat(codes).doesNotContain("compiler.err.proc.messager");
    }

    @Test
    void aTypeThatOnlyAClassFileNamesIsReportedWhenItIsMissing(@TempDir Path library) throws IOException {
        try (Build build = new Build(library)) {
            assertThat(build.run(List.of(
                            Javac.source("lib.Gone", "public class Gone {}"),
                            Javac.source("lib.In", "public record In(Gone gone) {}"))))
                    .isEmpty();
        }
        Files.delete(library.resolve("lib/Gone.class"));
        try (Build build = new Build(folder, library.toFile())) {
            JavaFileObject steps = Javac.source(
                    "Steps", "@Workflow(input = lib.In.class) interface Steps { @Step int one(Object gone); }");

            assertThat(tags(build.run(List.of(steps)))).containsExactly("unresolved-type");
        }
    }

    @Test
    void aChildThatWasCompiledWithoutTheProcessorIsReported(@TempDir Path library) throws IOException {
        try (Build build = new Build(library)) {
            build.run(List.of(Javac.source("lib.Child", "public interface Child { @Step int one(); }")), "-proc:none");
        }
        try (Build build = new Build(folder, library.toFile())) {
            JavaFileObject parent =
                    Javac.source("Parent", "interface Parent { @Step @Subflow(lib.Child.class) void child(); }");

            assertThat(tags(build.run(List.of(parent)))).containsExactly("bad-subflow");
        }
    }

    @Test
    void recursionIsFoundThroughAClassFile(@TempDir Path library) throws IOException {
        try (Build build = new Build(library)) {
            assertThat(build.run(List.of(
                            Javac.source("Ping", "interface Ping { @Step void one(); }"),
                            Javac.source("Pong", "interface Pong { @Step @Subflow(Ping.class) void ping(); }"))))
                    .isEmpty();
        }
        try (Build build = new Build(folder, library.toFile())) {
            JavaFileObject edited = Javac.source("Ping", "interface Ping { @Step @Subflow(Pong.class) void pong(); }");

            assertThat(tags(build.run(List.of(edited)))).containsExactly("recursive-subflow");
        }
    }

    @Test
    void aChildThatOnlyASubclassCanSeeIsReported() {
        Compilation compilation = Javac.compile(
                Javac.source("lib.Base", "public class Base { protected interface Child { @Step int one(); } }"),
                Javac.source(
                        "app.Parent", "class Parent extends lib.Base { @Step @Subflow(Child.class) void child() {} }"));

        assertThat(Javac.tags(compilation)).containsExactly("hidden-type");
    }

    @Test
    void aClassWithTheFlowsNameIsAClash() {
        Compilation compilation = Javac.compile(
                Javac.source("Steps", "interface Steps { @Step int one(); }"),
                Javac.source("StepsFlow", "class StepsFlow {}"));

        assertThat(Javac.tags(compilation)).containsExactly("name-clash");
    }

    @Test
    void aMissingRuntimeIsReportedOnce() {
        Compilation compilation = Javac.compiler()
                .withClasspath(List.of(Javac.home(Step.class)))
                .compile(
                        JavaFileObjects.forSourceString(
                                "Steps",
                                "import dev.stepwell.dsl.Step; interface Steps { @Step int one(); interface More { @Step int two(); } }"));

        assertThat(Javac.tags(compilation)).containsExactly("missing-runtime");
    }

    @Test
    void aFileThatCannotBeWrittenIsReported() throws IOException {
        Files.createFile(folder.resolve("taken"));
        try (Build build = new Build(folder)) {
            assertThat(tags(build.run(List.of(Javac.source("taken.Steps", "interface Steps { @Step int one(); }")))))
                    .contains("cannot-write");
        }
    }

    private static List<String> codes(String steps) {
        return Javac.compile(Javac.source("Steps", steps)).diagnostics().stream()
                .map(Diagnostic::getCode)
                .toList();
    }

    private static List<String> tags(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
        return diagnostics.stream().map(Javac::tag).toList();
    }
}
