package dev.stepwell.temporal.flows;

import java.util.List;
import java.util.stream.IntStream;

/** The input of the test workflows. */
public record Cart(String customer, List<String> items) {
    public static Cart of(String... items) {
        return new Cart("ada", List.of(items));
    }

    /** Returns a cart of {@code i0}, {@code i1} and so on. */
    public static Cart count(int items) {
        return new Cart("ada", IntStream.range(0, items).mapToObj(i -> "i" + i).toList());
    }
}
