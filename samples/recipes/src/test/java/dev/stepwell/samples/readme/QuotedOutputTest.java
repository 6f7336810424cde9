package dev.stepwell.samples.readme;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stepwell.runtime.Plan;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the output that the manual quotes to what is really printed. */
class QuotedOutputTest {
    private final Plan plan = new TriageFlow(new Triage(new Main.FlakyApi())).plan();

    @Test
    void theReadmesCompileError(@TempDir Path folder) throws IOException {
        String source = Files.readString(Path.of("src/main/java/dev/stepwell/samples/readme/Triage.java"));
        Path typo = Files.writeString(folder.resolve("Triage.java"), source.replace("\"comments\"", "\"coments\""));
        var errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:only", "-d", folder.toString(), typo.toString());

        assertThat(status).isEqualTo(1);
        String printed = errors.toString(UTF_8);
        assertQuoted(
                "README.md", printed.substring(printed.indexOf("[unknown-key]")).replaceFirst("\\R1 .*\\R$", ""));
    }

    @Test
    void thePlansTableAndDiagram() throws IOException {
        assertQuoted("docs/plans.md", plan.toString());
        assertQuoted("docs/plans.md", plan.toMermaid());
    }

    private static void assertQuoted(String page, String output) throws IOException {
        assertThat(Files.readString(Path.of("../..", page)))
                .contains(output.lines().collect(Collectors.joining("\n")));
    }
}
