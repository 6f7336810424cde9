package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.processor.toolchain.JavaCompilers.ECJ;
import static dev.stepwell.processor.toolchain.JavaCompilers.JAVAC;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lombok.Getter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Workflows that use what another processor makes, whichever of the two runs first. */
class OtherProcessorsTest {
    private static final String LOMBOK = "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";
    private static final Path LOMBOK_JAR = Job.locationOf(Getter.class);
    private static final Sources WITH_LOMBOK = Sources.fixture("toolchain/lombok");
    private static final Sources WITH_LATE_TYPES = Sources.fixture("toolchain/late-types/written");

    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({"JAVAC, true", "JAVAC, false", "ECJ, true", "ECJ, false"})
    void generatedTypesGiveTheSameTextAsWrittenOnes(JavaCompilers compiler, boolean stepwellFirst) throws IOException {
        Build written = JAVAC.compile(Job.of(WITH_LATE_TYPES.with(TypeGenerator.TYPES)), scratch)
                .assertSucceeded();

        compiler.compile(withGenerator(WITH_LATE_TYPES, stepwellFirst), scratch)
                .assertSucceeded()
                .assertGenerated(written.generated().with(TypeGenerator.TYPES));
    }

    @ParameterizedTest
    @CsvSource({"JAVAC, true", "JAVAC, false", "ECJ, true", "ECJ, false"})
    void aMistakeBesideGeneratedTypesIsTheOnlyError(JavaCompilers compiler, boolean stepwellFirst) throws IOException {
        Sources broken = WITH_LATE_TYPES.with(
                WITH_LATE_TYPES.edit("late/Billing.java", "\"invoice.total\"", "\"invoice.totl\""));

        assertOnlyAnUnknownMember(compiler.compile(withGenerator(broken, stepwellFirst), scratch));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPathFollowsLomboksGetters(boolean stepwellFirst) throws IOException {
        Build build =
                JAVAC.compile(withLombok(WITH_LOMBOK, stepwellFirst), scratch).assertSucceeded();

        assertThat(build.generated().files().get("crm/MailingFlow.java")).contains(".getContacts()");
    }

    @Test
    void lombokGivesTheSameTextInEitherOrderAndUnderEcj() throws Exception {
        Sources first = JAVAC.compile(withLombok(WITH_LOMBOK, true), scratch).generated();

        JAVAC.compile(withLombok(WITH_LOMBOK, false), scratch).assertSucceeded().assertGenerated(first);
        Jvm.likeThis(Jvm.SHORT_LIVED, "-javaagent:" + LOMBOK_JAR + "=ECJ")
                .compile(ECJ, List.of(Job.of(WITH_LOMBOK).withLibrary(LOMBOK_JAR)), scratch)
                .get(0)
                .assertSucceeded()
                .assertGenerated(first);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMistakeInAPathThroughLomboksGettersIsTheOnlyError(boolean stepwellFirst) throws IOException {
        Sources broken = WITH_LOMBOK.with(WITH_LOMBOK.edit("crm/Mailing.java", "account.contacts", "account.contact"));

        assertOnlyAnUnknownMember(JAVAC.compile(withLombok(broken, stepwellFirst), scratch));
    }

    private static void assertOnlyAnUnknownMember(Build build) {
        List<String> errors = build.messages().stream()
                .filter(Build.Message::error)
                .map(Build.Message::text)
                .toList();
        assertThat(errors).hasSize(1);
        assertThat(errors.get(0)).startsWith("[unknown-member]");
    }

    private static Job withGenerator(Sources sources, boolean stepwellFirst) {
        return with(TypeGenerator.class.getName(), sources, stepwellFirst);
    }

    private static Job withLombok(Sources sources, boolean stepwellFirst) {
        return with(LOMBOK, sources, stepwellFirst).withLibrary(LOMBOK_JAR);
    }

    private static Job with(String other, Sources sources, boolean stepwellFirst) {
        return Job.of(sources)
                .withProcessors(stepwellFirst ? List.of(Job.STEPWELL, other) : List.of(other, Job.STEPWELL));
    }
}
