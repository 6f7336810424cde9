package dev.stepwell.dsl.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes sense of text as people type it. */
public final class Spelling {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private Spelling() {}

    /** Returns the text in lower case, with no space at either end and single spaces inside. */
    public static String normalize(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    /** Returns the candidate most like {@code typed}, if it is close enough to be what was meant. */
    public static Optional<String> nearMiss(String typed, Collection<String> candidates) {
        int slack = typed.length() < 3 ? 0 : Math.min(3, (typed.length() + 2) / 4);
        return nearest(typed, candidates).filter(candidate -> distance(typed, candidate) <= slack);
    }

    /** Returns the candidate most like {@code typed}, however far off; the first of equals. */
    public static Optional<String> nearest(String typed, Collection<String> candidates) {
        return candidates.stream().min(Comparator.comparingInt(candidate -> distance(typed, candidate)));
    }

    /** Counts the insertions, deletions, changes and swaps of neighbours between two texts, ignoring case. */
    private static int distance(String left, String right) {
        String a = normalize(left);
        String b = normalize(right);
        int[] older = new int[b.length() + 1];
        int[] above = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
            older = above;
            above = row;
        }
        return above[b.length()];
    }
}
