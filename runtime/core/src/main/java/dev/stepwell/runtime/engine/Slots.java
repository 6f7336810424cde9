package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.data.Ending;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of a step's iterations, by position. */
final class Slots {
    private @Nullable Object[] values;

    Slots(int capacity) {
        values = new Object[capacity];
    }

    void set(int position, @Nullable Object value) {
        if (position >= values.length) {
            values = Arrays.copyOf(values, (int) Math.min(Integer.MAX_VALUE - 8, 2L * position + 8));
        }
        values[position] = value;
    }

    /** Returns the first {@code size} values, less those that failed. The slots cannot be used afterwards. */
    <T extends @Nullable Object> List<T> without(List<Ending> failed, int size) {
        int kept = failed.isEmpty() ? size : failed.get(0).index();
        for (int i = 0; i < failed.size(); i++) {
            int from = failed.get(i).index() + 1;
            int to = i + 1 < failed.size() ? failed.get(i + 1).index() : size;
            System.arraycopy(values, from, values, kept, to - from);
            kept += to - from;
        }
        return Erased.list(values, kept);
    }
}
