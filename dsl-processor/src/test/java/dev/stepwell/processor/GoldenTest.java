package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

class GoldenTest {
    @Test
    void generatedSourcesAreExactlyTheGoldenFiles() throws IOException {
        Path golden = Fixtures.ROOT.resolve("golden");
        Compilation compilation = Javac.compiler()
                .compile(Fixtures.sourcesIn(golden).stream().map(Javac::source).toList());

        assertThat(compilation).succeededWithoutWarnings();
        List<Path> compared = new ArrayList<>();
        for (JavaFileObject source : compilation.generatedSourceFiles()) {
            Path expected =
                    golden.resolve("expected").resolve(Path.of(source.getName()).getFileName());
            Fixtures.assertMatches(expected, source.getCharContent(false).toString());
            compared.add(expected);
        }
        assertThat(compared).containsExactlyElementsIn(Fixtures.sourcesIn(golden.resolve("expected")));
    }
}
