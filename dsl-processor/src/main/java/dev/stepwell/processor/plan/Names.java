package dev.stepwell.processor.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;

/** Hands out the names of one Java scope. A name that is reserved or taken gains trailing underscores. */
final class Names {
    /** No accessor or record component can have these names. */
    static final Set<String> OF_OBJECT =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final Set<String> taken = new HashSet<>();

    Names(Collection<String> reserved) {
        taken.addAll(reserved);
    }

    /** Returns a name that starts in lower case, so that it cannot hide a class. */
    static String variable(String name) {
        int first = name.codePointAt(0);
        return Character.toString(Character.toLowerCase(first)) + name.substring(Character.charCount(first));
    }

    String take(String wish) {
        String name = wish;
        while (!isFree(name)) {
            name += "_";
        }
        taken.add(name);
        return name;
    }

    /** Returns a name for each wish, in order. A wish that can be granted is, whatever comes before it. */
    List<String> takeAll(List<String> wishes) {
        List<String> names = new ArrayList<>();
        wishes.forEach(wish -> names.add(isFree(wish) ? take(wish) : ""));
        return IntStream.range(0, wishes.size())
                .mapToObj(i -> names.get(i).isEmpty() ? take(wishes.get(i)) : names.get(i))
                .toList();
    }

    private boolean isFree(String name) {
        return !taken.contains(name) && !SourceVersion.isKeyword(name, SourceVersion.RELEASE_17);
    }
}
