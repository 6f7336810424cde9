package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that tests compile and compare with. {@code mvn test -Drewrite} rewrites the expected ones. */
final class Fixtures {
    static final Path ROOT = Path.of("src", "test", "resources");

    private Fixtures() {}

    static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Path> sourcesIn(Path folder) {
        return list(folder).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .toList();
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void assertMatches(Path expected, String actual) throws IOException {
        if (Boolean.getBoolean("rewrite")) {
            Files.createDirectories(expected.getParent());
            Files.writeString(expected, actual);
        }
        assertWithMessage("%s; if the change is meant, run the tests with -Drewrite", expected)
                .that(actual)
                .isEqualTo(read(expected));
    }
}
