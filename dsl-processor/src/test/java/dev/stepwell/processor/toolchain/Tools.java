package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Programs that are no part of the build. {@code .ci/setup.d/toolchains.sh} installs them. */
final class Tools {
    /** So long that only a program that hangs reaches it. */
    static final Duration PATIENCE = Duration.ofMinutes(3);

    private Tools() {}

    static Path jdk25() {
        return named("STEPWELL_JDK25");
    }

    static Path gradle() {
        return named("STEPWELL_GRADLE");
    }

    static Path jdtls() {
        return named("STEPWELL_JDTLS");
    }

    /** Returns Maven's local repository, where Stepwell has been installed. Surefire says where it is. */
    static String localRepository() {
        return System.getProperty("localRepository");
    }

    /** Runs a program that must succeed, and returns what it printed. */
    static String run(ProcessBuilder program, Path scratch) throws IOException, InterruptedException {
        return run(program, scratch, true);
    }

    /** Runs a program that must fail, and returns what it printed. */
    static String runToFailure(ProcessBuilder program, Path scratch) throws IOException, InterruptedException {
        return run(program, scratch, false);
    }

    private static String run(ProcessBuilder program, Path scratch, boolean succeeds)
            throws IOException, InterruptedException {
        Path log = Files.createTempFile(scratch, "output", ".txt");
        Process process =
                program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            boolean asExpected =
                    process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS) && (process.exitValue() == 0) == succeeds;
            String output = Files.readString(log);
            assertWithMessage("%s printed:\n%s", program.command().get(0), output)
                    .that(asExpected)
                    .isTrue();
            return output;
        } finally {
            process.destroyForcibly();
        }
    }

    /** Skips the test if the variable is not set, except in CI, where that is a failure. */
    private static Path named(String variable) {
        String path = System.getenv(variable);
        assumeTrue(path != null || Boolean.parseBoolean(System.getenv("CI")), variable + " is not set");
        assertWithMessage(variable).that(path).isNotNull();
        return Path.of(path);
    }
}
