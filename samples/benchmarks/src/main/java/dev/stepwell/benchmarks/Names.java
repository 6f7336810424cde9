package dev.stepwell.benchmarks;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** How constants are written on the command line and in the tables. */
final class Names {
    private Names() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the constants that a list such as {@code "call,loop"} names, each by itself or by its group. */
    static <E extends Enum<E>> List<E> select(String list, E[] constants, Function<E, String> group) {
        Set<String> known = new LinkedHashSet<>(List.of("all"));
        Arrays.stream(constants).map(group).forEach(known::add);
        Arrays.stream(constants).map(Names::of).forEach(known::add);
        List<String> names = Arrays.stream(list.toLowerCase(Locale.ROOT).split(",", -1))
                .map(String::strip)
                .toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException("\"" + name + "\" is none of " + String.join(", ", known));
            }
        }
        return Arrays.stream(constants)
                .filter(constant -> !Collections.disjoint(names, List.of("all", of(constant), group.apply(constant))))
                .toList();
    }
}
