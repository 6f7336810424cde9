package dev.stepwell.samples.readme;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the README and the pages under docs/ to the code. */
class ManualTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^ *```java\\s*?\\n(.*?)^ *```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]*)(?:#([^)]*))?\\)");
    private static final String SKIP = "// ...";

    /** Its examples must not compile. The processor's tests check them. */
    private static final String ERRORS_PAGE = "errors.md";

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void everyJavaBlockIsQuotedFromCompiledSource() throws IOException {
        List<List<String>> sources = sources();
        List<String> unmatched = new ArrayList<>();
        for (Path page : pages()) {
            Matcher block = JAVA_BLOCK.matcher(page.endsWith(ERRORS_PAGE) ? "" : Files.readString(page));
            while (block.find()) {
                List<String> quote = lines(block.group(1));
                if (sources.stream().noneMatch(source -> quotes(quote, source))) {
                    unmatched.add(ROOT.relativize(page) + ":\n" + block.group(1));
                }
            }
        }
        assertWithMessage("blocks that no .java file holds").that(unmatched).isEmpty();
    }

    @Test
    void aQuoteMaySkipOnlyWhereItSaysSo() {
        List<String> source = List.of("a", "b", "c", "d");

        assertThat(quotes(List.of("b", "c"), source)).isTrue();
        assertThat(quotes(List.of("a", SKIP, "d"), source)).isTrue();
        assertThat(quotes(List.of("a", "c"), source)).isFalse();
        assertThat(quotes(List.of("c", SKIP, "a"), source)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyPageHasATitleAndText(Path page) throws IOException {
        assertThat(Files.readString(page)).matches("(?s)# [^\\r\\n]+\\s+\\S.*");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        Matcher link = LINK.matcher(Files.readString(page).replaceAll("(?s)```.*?```", ""));
        while (link.find()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertWithMessage("%s exists", target).that(Files.exists(target)).isTrue();
            if (link.group(2) != null) {
                assertWithMessage("headings of %s", target)
                        .that(anchors(target))
                        .contains(link.group(2));
            }
        }
    }

    private static boolean quotes(List<String> quote, List<String> source) {
        int skip = quote.indexOf(SKIP);
        List<String> head = skip < 0 ? quote : quote.subList(0, skip);
        int at = Collections.indexOfSubList(source, head);
        return at >= 0
                && (skip < 0
                        || quotes(
                                quote.subList(skip + 1, quote.size()),
                                source.subList(at + head.size(), source.size())));
    }

    /** Returns the lines of every Java file. Of generated files, only this module's are sure to exist by now. */
    private static List<List<String>> sources() throws IOException {
        List<List<String>> sources = new ArrayList<>();
        addSources(ROOT, sources);
        addSources(Path.of("target/generated-sources"), sources);
        return sources;
    }

    private static void addSources(Path folder, List<List<String>> sources) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                if (entry.toString().endsWith(".java")) {
                    sources.add(lines(Files.readString(entry)));
                } else if (Files.isDirectory(entry) && !entry.endsWith("target") && !entry.endsWith(".git")) {
                    addSources(entry, sources);
                }
            }
        }
    }

    private static List<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }
}
