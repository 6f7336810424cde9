package dev.stepwell.processor.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's code that one step runs, with a source for every value that it needs.
 *
 * @param helpers in the order of their roles
 */
public record Bindings(
        Invocation call,
        Map<Role, Invocation> helpers,
        @Nullable KeyRead items,
        @Nullable KeyRead from) {
    /** Returns the step's method and then its helpers. */
    public Stream<Invocation> invocations() {
        return Stream.concat(Stream.of(call), helpers.values().stream());
    }

    /** Returns whether any of the methods needs the steps object, which static ones do not. */
    public boolean needsInstance() {
        return invocations().anyMatch(invocation -> !invocation.isStatic());
    }

    /** Returns every read, in the order in which the step's node takes keys. */
    public List<KeyRead> reads() {
        Stream<KeyRead> loop = Stream.concat(Stream.ofNullable(items), Stream.ofNullable(from));
        return Stream.concat(loop, invocations().flatMap(Invocation::reads)).toList();
    }

    /** Returns the reads that each call needs: those of the method and of all helpers but the step's condition. */
    public List<KeyRead> readsOfCalls() {
        Stream<Invocation> around = helpers.entrySet().stream()
                .filter(helper -> helper.getKey() != Role.CONDITION)
                .map(Map.Entry::getValue);
        return Stream.concat(Stream.of(call), around).flatMap(Invocation::reads).toList();
    }
}
