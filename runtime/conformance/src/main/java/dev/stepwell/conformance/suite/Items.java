package dev.stepwell.conformance.suite;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The input of most workflows here. */
record Items(List<String> items) {
    static Items of(String... items) {
        return new Items(Arrays.asList(items));
    }

    /** Returns {@code i0}, {@code i1} and so on. */
    static Items count(int count) {
        return new Items(IntStream.range(0, count).mapToObj(i -> "i" + i).toList());
    }
}
