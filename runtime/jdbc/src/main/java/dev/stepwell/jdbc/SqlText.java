package dev.stepwell.jdbc;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Escapes what a text column would refuse or change, which is NUL and lone surrogates, and so the backslash too. */
final class SqlText {
    private static final Pattern UNSAFE = Pattern.compile("[\\\\\\x00\\p{Cs}]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([0-9a-f]{4})");

    private SqlText() {}

    static String escape(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(
                        found -> String.format("\\\\%04x", (int) found.group().charAt(0)));
    }

    static String unescape(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }
}
