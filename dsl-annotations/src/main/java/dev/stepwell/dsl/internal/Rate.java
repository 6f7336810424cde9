package dev.stepwell.dsl.internal;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * So many calls in so much time.
 *
 * @param calls at least 1
 * @param per more than zero
 */
public record Rate(int calls, Duration per) {
    /**
     * Reads {@code "10/s"} or {@code "5/2min"}.
     *
     * @throws IllegalArgumentException with the fault and the fix, in words that do not repeat the text
     */
    public static Rate parse(String text) {
        Matcher parts = Pattern.compile("([0-9]{1,10}) ?/ ?(.+)").matcher(Spelling.normalize(text));
        if (!parts.matches()) {
            throw new IllegalArgumentException("write whole calls per time, such as \"10/s\" or \"5/2min\"");
        }
        long calls = Long.parseLong(parts.group(1));
        String time = parts.group(2);
        Duration per = Durations.parse(time.matches("[a-z]+") ? "1" + time : time);
        if (calls < 1 || calls > Integer.MAX_VALUE || per.isZero()) {
            throw new IllegalArgumentException("allow from 1 to " + Integer.MAX_VALUE + " calls in a time above zero");
        }
        return new Rate((int) calls, per);
    }

    /** Returns the nanoseconds from one call to the next, rounded up so that the rate is never passed. */
    public long intervalNanos() {
        return (per.toNanos() + calls - 1) / calls;
    }

    @Override
    public String toString() {
        return calls + "/" + Durations.format(per).replaceFirst("^1([a-z]+)$", "$1");
    }
}
