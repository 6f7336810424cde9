package dev.stepwell.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.common.truth.StringSubject;
import com.google.common.truth.Truth;
import com.google.testing.compile.Compilation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AwkwardSourcesTest {
    private static final Path AWKWARD = Fixtures.ROOT.resolve("awkward");

    static List<Path> cases() {
        return Fixtures.list(AWKWARD);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void legalSourcesCompileWithoutAWarning(Path folder) {
        Compilation compilation = compile(folder);

        assertThat(compilation).succeeded();
        Truth.assertThat(compilation.diagnostics()).isEmpty();
        Truth.assertThat(compilation.generatedSourceFiles()).isNotEmpty();
    }

    @Test
    void nullnessIsKept() {
        StringSubject flow = generated("nullable", "nulls.NullsFlow");

        flow.contains("public @Nullable String run(Nulls.In input)");
        flow.containsMatch("LoopResult<@Nullable String, Map\\. ?@Nullable Entry<String, @Nullable Integer>> find");
        flow.contains("@Nullable String @Nullable [] all");
    }

    @Test
    void textStaysInsideItsStringAndItsComment() {
        StringSubject flow = generated("letters", "letters.LettersFlow");

        flow.contains(".parallel(\"*/ class X {} /* @deprecated\")");
        flow.contains("&#42;/ class X &#123;&#125; /&#42; &#64;deprecated");
        flow.contains("\"*/ \\\" \\\\u002a\\\\u002f \\012 $T {@code <b> & \\000 \\u202e\"");
    }

    @Test
    void theResultGivesWayToAClassThatNoPackageCanQualify() {
        generated("default-package", "StepsFlow").contains("extends AbstractFlow<Result, Result, StepsFlow.Result_>");
    }

    @Test
    void anInheritedOverloadNeverTakesAStepsCall(@TempDir Path folder) throws Exception {
        try (Build build = new Build(folder)) {
            Truth.assertThat(build.run(List.of(Javac.source(AWKWARD.resolve("overloads/Overloads.java")))))
                    .isEmpty();

            Truth.assertThat(build.call("overloads.Overloads")).isEqualTo("own own");
        }
    }

    @Test
    void argumentsAreCastOnlyWhereAnOverloadCouldTakeTheCall() {
        generated("edges", "edges.Edges_NeedsNoCastFlow").contains("steps.one(keys.start(), keys.words())");
    }

    @Test
    void eachNodeOfAPairHonoursTheConditionAloneAndAFlowAsksItOnce(@TempDir Path folder) throws Exception {
        try (Build build = new Build(folder)) {
            Truth.assertThat(build.run(List.of(Javac.source(AWKWARD.resolve("pair/Pair.java")))))
                    .isEmpty();

            Truth.assertThat(build.call("pair.Pair"))
                    .isEqualTo(List.of("list", 1, Optional.empty(), Optional.of("list")));
        }
    }

    @Test
    void aFlowIsAsVisibleAsItsClass() {
        generated("holders", "holders.Holders_OfRecordFlow").contains("\npublic final class Holders_OfRecordFlow");
        generated("holders", "holders.Holders_InnerFlow").contains("\nfinal class Holders_InnerFlow");
    }

    private static StringSubject generated(String folder, String flow) {
        return assertThat(compile(AWKWARD.resolve(folder)))
                .generatedSourceFile(flow)
                .contentsAsUtf8String();
    }

    private static Compilation compile(Path folder) {
        return Javac.compiler()
                .compile(Fixtures.sourcesIn(folder).stream().map(Javac::source).toList());
    }
}
