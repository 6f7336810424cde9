package dev.stepwell.processor.read;

import dev.stepwell.processor.model.KeyModel;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** The keys that the step being read can see. */
final class Scope {

    private final Map<String, KeyModel> keys = new LinkedHashMap<>();

    /** The first step that defines each key, whether above or below. */
    private final Map<String, ExecutableElement> definers = new HashMap<>();

    /** Whether a reported mistake has lost some key's name, so that an unknown name may be no further mistake. */
    private boolean incomplete;

    /** Notes that a step will define a key, so that a read above it can be told so. */
    void announce(String key, ExecutableElement step) {
        definers.putIfAbsent(key, step);
    }

    void define(KeyModel key) {
        keys.put(key.name(), key);
    }

    /** Takes a key away from the first step of a pair, as the second one defines it in its place. */
    void handOver(String key, ExecutableElement second) {
        keys.remove(key);
        definers.put(key, second);
    }

    void markIncomplete() {
        incomplete = true;
    }

    boolean isIncomplete() {
        return incomplete;
    }

    @Nullable
    KeyModel find(String name) {
        return keys.get(name);
    }

    /** Returns the first step that defines a key, even if it is below. */
    @Nullable
    ExecutableElement definerOf(String key) {
        return definers.get(key);
    }

    Collection<KeyModel> all() {
        return keys.values();
    }

    List<KeyModel> ofSteps() {
        return keys.values().stream().filter(key -> key.definer() != null).toList();
    }
}
