package dev.stepwell.dsl.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes durations as the annotations spell them. */
public final class Durations {
    /** The longest duration. A clock reading plus this still fits a {@code long} of nanoseconds. */
    public static final Duration LONGEST = Duration.ofDays(36_500);

    private static final Pattern PAIR = Pattern.compile("([0-9]{1,20}(?:\\.[0-9]{1,20})?|\\.[0-9]{1,20}) ?([a-z]+) ?");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?");
    private static final String EXAMPLES = "write it like \"250ms\", \"1.5s\", \"1h30m\" or \"PT2S\"";

    private enum Unit {
        DAY(Duration.ofDays(1), "d", "day", "days"),
        HOUR(Duration.ofHours(1), "h", "hour", "hours"),
        MINUTE(Duration.ofMinutes(1), "m", "min", "mins", "minute", "minutes"),
        SECOND(Duration.ofSeconds(1), "s", "sec", "secs", "second", "seconds"),
        MILLISECOND(Duration.ofMillis(1), "ms", "millisecond", "milliseconds");

        final Duration length;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        final List<String> names;

        Unit(Duration length, String... names) {
            this.length = length;
            this.names = List.of(names);
        }
    }

    private Durations() {}

    /**
     * Reads a duration from zero to {@link #LONGEST}.
     *
     * @throws IllegalArgumentException with the fault and the fix, in words that do not repeat the text
     */
    public static Duration parse(String text) {
        String clean = Spelling.normalize(text);
        if (clean.startsWith("-")) {
            throw new IllegalArgumentException("a duration cannot be negative; " + EXAMPLES);
        }
        if (NUMBER.matcher(clean).matches()) {
            throw new IllegalArgumentException("it has no unit; write \"" + clean + "ms\" or \"" + clean + "s\"");
        }
        return clean.startsWith("p") ? parseIso(clean.replace(" ", "")) : parsePairs(clean);
    }

    /** Writes a duration in the shortest form that {@link #parse} reads back, such as {@code 1h30m}. */
    public static String format(Duration duration) {
        StringBuilder text = new StringBuilder();
        Duration rest = duration;
        for (Unit unit : List.of(Unit.DAY, Unit.HOUR, Unit.MINUTE)) {
            long count = rest.dividedBy(unit.length);
            if (count > 0) {
                text.append(count).append(unit.names.get(0));
                rest = rest.minus(unit.length.multipliedBy(count));
            }
        }
        if (!rest.isZero() || duration.isZero()) {
            boolean millis = rest.toSeconds() == 0 && !rest.isZero();
            BigDecimal amount = BigDecimal.valueOf(rest.toNanos(), millis ? 6 : 9);
            text.append(amount.stripTrailingZeros().toPlainString()).append(millis ? "ms" : "s");
        }
        return text.toString();
    }

    private static Duration parseIso(String text) {
        Duration duration;
        try {
            duration = Duration.parse(text);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("it is not ISO-8601 in days or less; " + EXAMPLES, e);
        }
        return inRange(BigDecimal.valueOf(duration.toSeconds())
                .movePointRight(9)
                .add(BigDecimal.valueOf(duration.toNanosPart())));
    }

    private static Duration parsePairs(String text) {
        Matcher pair = PAIR.matcher(text);
        BigDecimal nanos = BigDecimal.ZERO;
        Set<Unit> seen = new HashSet<>();
        int end = 0;
        do {
            if (!pair.region(end, text.length()).lookingAt()) {
                throw new IllegalArgumentException("it is not a number with a unit; " + EXAMPLES);
            }
            Unit unit = unit(pair.group(2));
            if (!seen.add(unit)) {
                throw new IllegalArgumentException(
                        "it gives the unit \"" + unit.names.get(0) + "\" twice; " + EXAMPLES);
            }
            nanos = nanos.add(new BigDecimal(pair.group(1)).multiply(BigDecimal.valueOf(unit.length.toNanos())));
            end = pair.end();
        } while (end < text.length());
        return inRange(nanos);
    }

    private static Unit unit(String name) {
        for (Unit unit : Unit.values()) {
            if (unit.names.contains(name)) {
                return unit;
            }
        }
        throw new IllegalArgumentException("\"" + name + "\" is not a unit; use ms, s, m, h or d");
    }

    private static Duration inRange(BigDecimal nanos) {
        if (nanos.signum() < 0 || nanos.compareTo(BigDecimal.valueOf(LONGEST.toNanos())) > 0) {
            throw new IllegalArgumentException("it is out of range; use from 0s to " + format(LONGEST));
        }
        return Duration.ofNanos(nanos.setScale(0, RoundingMode.UP).longValueExact());
    }
}
