package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a sample's sources, with the {@code pom.xml} from {@code docs/setup.md}, in a headless IDE. */
class IdeIT {
    private record Mistake(String right, String wrong, String message) {}

    private static final List<Mistake> MISTAKES = List.of(
            new Mistake("items = \"files\"", "items = \"filse\"", "[unknown-key] no key \"filse\""),
            new Mistake("List<Integer> sizes", "java.util.Set<Integer> sizes", "[type-mismatch]"));

    @TempDir
    Path scratch;

    @TempDir
    Path project;

    @Test
    void aMistakeIsUnderlinedUntilItIsFixedAndNodesHaveDefinitions() throws Exception {
        String page = Files.readString(Path.of("../docs/setup.md"));
        Files.writeString(
                project.resolve("pom.xml"),
                page.substring(page.indexOf("<project"), page.indexOf("</project>")) + "</project>");
        Sources.in(Path.of("../samples/gradle/src/main/java"))
                .only(path -> !path.endsWith("package-info.java"))
                .writeTo(project.resolve("src/main/java"));
        Path workflow = project.resolve("src/main/java/dev/stepwell/samples/gradle/Backup.java");
        Path main = workflow.resolveSibling("Main.java");
        String good = Files.readString(workflow);

        try (Editor editor = new Editor(scratch)) {
            editor.importProject(project);
            assertThat(editor.builds()).isTrue();
            editor.open(workflow);
            editor.open(main);

            for (Mistake mistake : MISTAKES) {
                String bad = good.replace(mistake.right(), mistake.wrong());
                editor.save(workflow, bad);
                assertThat(editor.builds()).isFalse();
                List<Diagnostic> problems = editor.awaitProblems(workflow, found -> !found.isEmpty());
                assertThat(problems).hasSize(1);
                assertThat(problems.get(0).getSeverity()).isEqualTo(DiagnosticSeverity.Error);
                assertThat(problems.get(0).getMessage()).startsWith(mistake.message());
                assertThat(problems.get(0).getRange().getStart().getLine())
                        .isEqualTo(positionOf(mistake.wrong(), bad).getLine());

                editor.save(workflow, good);
                assertThat(editor.builds()).isTrue();
                editor.awaitProblems(workflow, List::isEmpty);
            }

            Location node = editor.definition(main, positionOf("UploadNode", Files.readString(main)))
                    .get(0);
            Path flow = Path.of(URI.create(node.getUri()));
            assertThat(project.relativize(flow).toString())
                    .isEqualTo("target/generated-sources/annotations/dev/stepwell/samples/gradle/BackupFlow.java");
            assertThat(Files.readAllLines(flow).get(node.getRange().getStart().getLine()))
                    .contains("UploadNode");
        }
    }

    private static Position positionOf(String word, String text) {
        String before = text.substring(0, text.indexOf(word));
        return new Position((int) before.lines().count() - 1, before.length() - before.lastIndexOf('\n') - 1);
    }
}
