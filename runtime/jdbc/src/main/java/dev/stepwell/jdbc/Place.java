package dev.stepwell.jdbc;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One level of a stored path, such as {@code triage[3]#1} in {@code triage[3]#1/analyze[0]#2}.
 *
 * @param index the item, or -1
 * @param attempt the attempt, or 0
 * @param below the rest of the path, inside the child run; empty at the last level
 */
record Place(String step, int index, boolean undo, int attempt, String below) {
    private static final Pattern LEVEL = Pattern.compile("([^\\[:#/]*)(?:\\[(\\d+)])?(:undo)?(?:#(\\d+))?(?:/(.*))?");

    /** Reads the outermost level of a path. */
    static Place of(String path) {
        Matcher level = LEVEL.matcher(path);
        if (!level.matches()) {
            throw new JournalException(JournalException.Kind.UNAVAILABLE, "a stored path is damaged");
        }
        return new Place(
                level.group(1),
                level.group(2) == null ? -1 : Integer.parseInt(level.group(2)),
                level.group(3) != null,
                level.group(4) == null ? 0 : Integer.parseInt(level.group(4)),
                Objects.requireNonNullElse(level.group(5), ""));
    }

    /** Returns the path of the whole step that a path lies in, at its last level. */
    static String wholeStep(String path) {
        int last = path.lastIndexOf('/') + 1;
        return path.substring(0, last) + of(path.substring(last)).step();
    }
}
