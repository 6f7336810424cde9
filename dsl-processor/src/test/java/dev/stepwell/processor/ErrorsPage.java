package dev.stepwell.processor;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The manual's page of compile errors, as data. */
public final class ErrorsPage {
    static final Path FILE = Path.of("..", "docs", "errors.md");

    private static final Pattern HEADING = Pattern.compile("(?m)^### (.+)$");
    private static final Pattern EXAMPLE =
            Pattern.compile("(?ms)^### (\\S+)\\n(?:(?!^#).)*?```diff\\n(.*?)```\\n\\n```text\\n(.*?)\\n```");

    /**
     * One tag's example. Each source is a whole file of the default package, with no public class.
     *
     * @param message the message that the page shows
     */
    public record Example(String tag, String failing, String fixed, String message) {
        @Override
        public String toString() {
            return tag;
        }
    }

    private ErrorsPage() {}

    public static List<Example> examples() {
        return EXAMPLE.matcher(Fixtures.read(FILE))
                .results()
                .map(found -> new Example(
                        found.group(1), without('+', found.group(2)), without('-', found.group(2)), found.group(3)))
                .toList();
    }

    static List<String> tags() {
        return HEADING.matcher(Fixtures.read(FILE))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** Returns the page with another message under one tag's example. */
    static String withMessage(String tag, String message) {
        String page = Fixtures.read(FILE);
        return EXAMPLE.matcher(page)
                .results()
                .filter(found -> found.group(1).equals(tag))
                .map(found -> page.substring(0, found.start(3)) + message + page.substring(found.end(3)))
                .findFirst()
                .orElseThrow();
    }

    private static String without(char sign, String diff) {
        return diff.lines()
                .filter(line -> line.indexOf(sign) != 0)
                .map(line -> line.isEmpty() ? line : line.substring(1))
                .collect(Collectors.joining("\n", Javac.IMPORTS, "\n"));
    }
}
