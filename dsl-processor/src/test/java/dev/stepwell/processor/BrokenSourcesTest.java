package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fixture marks its mistakes with the tags that they must get; the file beside it has the text and the carets. */
class BrokenSourcesTest {
    private static final String MARK = " // expect: ";

    static List<Path> fixtures() {
        return Fixtures.sourcesIn(Fixtures.ROOT.resolve("broken"));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void eachMistakeGetsOneErrorAtItsSpot(Path fixture) throws IOException {
        List<String> lines = Fixtures.read(fixture).lines().toList();
        List<Diagnostic<? extends JavaFileObject>> found =
                new ArrayList<>(Javac.compile(Javac.source(fixture)).diagnostics());
        found.sort(Comparator.comparingLong(Diagnostic::getPosition));

        assertThat(found.stream()
                        .map(problem -> problem.getLineNumber() + ": " + Javac.tag(problem))
                        .toList())
                .containsExactlyElementsIn(marks(lines));
        Fixtures.assertMatches(
                Path.of(fixture.toString().replace(".java", ".txt")),
                found.stream().map(problem -> show(problem, lines)).collect(Collectors.joining("\n")));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void theStubsOfBrokenWorkflowsCompile(Path fixture, @TempDir Path folder) throws IOException {
        try (Build build = new Build(folder)) {
            List<JavaFileObject> sources = new ArrayList<>(List.of(Javac.source(fixture)));
            build.run(sources);
            sources.addAll(build.generated("broken"));

            assertThat(sources.size()).isGreaterThan(1);
            assertThat(build.run(sources, "-proc:none")).isEmpty();
        }
    }

    private static List<String> marks(List<String> lines) {
        List<String> marks = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            int at = lines.get(i).indexOf(MARK);
            for (String tag : at < 0
                    ? new String[0]
                    : lines.get(i).substring(at + MARK.length()).split(" ", -1)) {
                marks.add((i + 1) + ": " + tag);
            }
        }
        return marks;
    }

    private static String show(Diagnostic<?> problem, List<String> lines) {
        String line = lines.get((int) problem.getLineNumber() - 1).replaceFirst(MARK + ".*", "");
        return line + "\n" + " ".repeat((int) problem.getColumnNumber() - 1) + "^\n"
                + problem.getKind().name().toLowerCase(Locale.ROOT) + ": " + Javac.message(problem) + "\n";
    }
}
