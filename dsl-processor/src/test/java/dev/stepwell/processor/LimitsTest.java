package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** At each stated limit a workflow compiles; past it there is one tagged error. */
class LimitsTest {
    @Test
    void theLargestWorkflowCompiles() {
        assertThat(Javac.tags(chain(500, 5))).isEmpty();
    }

    @Test
    void tooManyStepsAreRefused() {
        assertThat(Javac.tags(chain(501, 1))).containsExactly("too-large");
    }

    @Test
    void tooManyReadsInAllAreRefused() {
        assertThat(Javac.tags(chain(100, 40))).containsExactly("too-large");
    }

    @Test
    void aStepReadsAHundredValuesAndNoMore() {
        IntFunction<String> reading =
                count -> "@Nodes interface Steps { @Step void all(" + join(count, i -> "long k" + i, ", ") + "); }";

        assertThat(Javac.tags(compile(reading.apply(100)))).isEmpty();
        assertThat(Javac.tags(compile(reading.apply(101)))).containsExactly("too-large");
    }

    @Test
    void subflowsNestFiftyDeepAndNoDeeper() {
        assertThat(Javac.tags(nested(50))).isEmpty();
        assertThat(Javac.tags(nested(60))).containsExactly("too-large");
    }

    @Test
    void aWorkflowHasAHundredSubflowsAndNoMore() {
        IntFunction<String> parent = count -> "interface Steps {"
                + join(
                        count,
                        i -> "interface C%d { @Step void one(); } @Step @Subflow(C%<d.class) void s%<d();".formatted(i),
                        "\n")
                + "}";

        assertThat(Javac.tags(compile(parent.apply(100)))).isEmpty();
        assertThat(Javac.tags(compile(parent.apply(101)))).containsExactly("too-large");
    }

    @Test
    void aNameTooLongForAClassFileIsRefused() {
        assertThat(Javac.tags(compile("interface Steps { @Step(\"" + "k".repeat(70_000) + "\") int one(); }")))
                .containsExactly("too-large");
        assertThat(Javac.tags(compile("interface Steps { @Step int " + "m".repeat(250) + "(); }")))
                .containsExactly("too-large");
    }

    @Test
    void aPathHasTwentyMembersAndNoMore() {
        IntFunction<String> path = count -> "interface Steps { @Step String s(); @Step int one(@Key(\"s"
                + ".trim".repeat(count) + "\") String x); }";

        assertThat(Javac.tags(compile(path.apply(20)))).isEmpty();
        assertThat(Javac.tags(compile(path.apply(21)))).containsExactly("too-large");
        assertThat(Javac.tags(compile(path.apply(10_000)))).containsExactly("too-large");
    }

    /** Compiles steps that each read so many of the keys just above them, unboxed, which takes the most code. */
    private static Compilation chain(int steps, int reads) {
        return compile("interface Steps {"
                + join(
                        steps,
                        i -> "@Step long s" + i + "(" + join(Math.min(i, reads), k -> "long s" + (i - k - 1), ", ")
                                + ");",
                        "\n")
                + "}");
    }

    private static Compilation nested(int depth) {
        return compile("interface Steps {"
                + join(
                        depth,
                        i -> "interface W%d { @Step @Subflow(W%d.class) void child(); }".formatted(i, i + 1),
                        "\n")
                + "interface W" + depth + " { @Step void leaf(); } }");
    }

    private static Compilation compile(String source) {
        return Javac.compile(Javac.source("Steps", source));
    }

    private static String join(int count, IntFunction<String> part, String separator) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }
}
