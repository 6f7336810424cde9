package dev.stepwell.benchmarks.work;

import java.util.ArrayList;
import java.util.List;

/**
 * What a workload is given.
 *
 * @param text the argument of a single call
 * @param items the items of a loop; every tenth, from the first, is marked to fail where the workload has failures
 * @param count how many polls or pages there are
 */
public record Input(String text, List<String> items, int count) {
    /** The most items, polls or pages. */
    public static final int MAX = 1_000_000;

    static final char MARK = '!';
    static final String REFUSED = "";

    static Input of(int size, boolean endsInRefusal) {
        List<String> items = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            items.add((i % 10 == 0 ? MARK : 'a') + Integer.toString(i % 1000));
        }
        if (endsInRefusal) {
            items.add(REFUSED);
        }
        return new Input("hello", items, size);
    }
}
