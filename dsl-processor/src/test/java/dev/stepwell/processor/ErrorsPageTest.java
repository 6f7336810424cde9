package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.processor.diagnostic.Limit;
import dev.stepwell.processor.diagnostic.Tag;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ErrorsPageTest {
    /** No source causes these; {@link RecoveryTest} breaks the build's setup instead. */
    private static final Set<Tag> OF_SETUP = Set.of(Tag.MISSING_RUNTIME, Tag.CANNOT_WRITE);

    @Test
    void thePageHasEveryTagAndNoOther() {
        assertThat(ErrorsPage.tags())
                .containsExactlyElementsIn(
                        Stream.of(Tag.values()).map(Tag::text).toList());
        assertThat(ErrorsPage.examples().stream().map(ErrorsPage.Example::tag).toList())
                .containsExactlyElementsIn(Stream.of(Tag.values())
                        .filter(tag -> !OF_SETUP.contains(tag))
                        .map(Tag::text)
                        .toList());
    }

    @Test
    void thePageStatesEveryLimit() {
        for (Limit limit : Limit.values()) {
            assertThat(Fixtures.read(ErrorsPage.FILE))
                    .ignoringCase()
                    .contains("| " + limit.what() + " | " + PolicyText.number(limit.most()) + " |");
        }
    }

    @ParameterizedTest
    @MethodSource("dev.stepwell.processor.ErrorsPage#examples")
    void anExampleGivesTheMessageShownAndItsFixCompiles(ErrorsPage.Example example) throws IOException {
        List<String> messages = compile(example.failing()).diagnostics().stream()
                .filter(problem -> problem.getCode().endsWith("proc.messager"))
                .map(Javac::message)
                .toList();

        assertThat(messages).hasSize(1);
        assertThat(messages.get(0)).startsWith("[" + example.tag() + "] ");
        Fixtures.assertMatches(ErrorsPage.FILE, ErrorsPage.withMessage(example.tag(), messages.get(0)));
        assertThat(compile(example.fixed()).diagnostics()).isEmpty();
    }

    /** An example's classes share one file, which javac's "auxiliaryclass" lint would hold against any other file. */
    private static Compilation compile(String source) {
        return Javac.compiler()
                .withOptions("-Xlint:all,-processing,-auxiliaryclass")
                .compile(JavaFileObjects.forSourceString("Example", source));
    }
}
