package dev.stepwell.dsl.internal;

import java.math.BigDecimal;

/**
 * A count, or a percentage of a loop's items.
 *
 * @param amount the count, or the percentage
 * @param relative whether {@code amount} is a percentage
 */
public record Share(double amount, boolean relative) {
    /** Returns a fixed count. */
    public static Share count(int count) {
        return new Share(count, false);
    }

    /** Returns a percentage, which may pass 100. */
    public static Share percent(double percent) {
        return new Share(percent, true);
    }

    /**
     * Reads {@code "10"} or {@code "2.5%"}.
     *
     * @throws IllegalArgumentException with the fault and the fix, in words that do not repeat the text
     */
    public static Share parse(String text) {
        String clean = Spelling.normalize(text);
        if (clean.matches("[0-9]{1,9}")) {
            return count(Integer.parseInt(clean));
        }
        if (clean.matches("([0-9]{1,6}(\\.[0-9]{1,6})?|\\.[0-9]{1,6}) ?%")) {
            return percent(Double.parseDouble(clean.replace("%", "")));
        }
        throw new IllegalArgumentException("write a whole count such as \"10\", or a percentage such as \"5%\"");
    }

    /** Returns the share of so many items, rounded down. */
    public long of(int items) {
        // In decimal, because 29% of 100 is 28.999... in binary.
        return relative
                ? decimal().multiply(BigDecimal.valueOf(items)).movePointLeft(2).longValue()
                : (long) amount;
    }

    @Override
    public String toString() {
        return decimal().stripTrailingZeros().toPlainString() + (relative ? "%" : "");
    }

    private BigDecimal decimal() {
        return BigDecimal.valueOf(amount);
    }
}
