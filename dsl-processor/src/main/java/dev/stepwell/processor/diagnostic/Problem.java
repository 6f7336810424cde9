package dev.stepwell.processor.diagnostic;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One mistake in a user's source.
 *
 * @param fact what is wrong
 * @param details the evidence and then the fix, one line each
 */
public record Problem(Tag tag, Site site, String fact, List<String> details) {
    /** Returns the text that the compiler prints. */
    String message() {
        return "[" + tag.text() + "] " + fact
                + details.stream().map(line -> "\n  " + line).collect(Collectors.joining());
    }
}
