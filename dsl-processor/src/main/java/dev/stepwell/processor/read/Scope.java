package dev.stepwell.processor.read;

import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.Located;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The keys that the step being read can see. */
final class Scope {
    private final Reading reading;
    private final Map<String, KeyModel> keys = new LinkedHashMap<>();

    /** The first step that defines each key, whether above or below. */
    private final Map<String, ExecutableElement> definers = new HashMap<>();

    /** Whether a reported mistake has lost some key's name, so that an unknown name may be no further mistake. */
    private boolean incomplete;

    Scope(Reading reading) {
        this.reading = reading;
    }

    /** Notes that a step will define a key, so that a read above it can be told so. */
    void announce(String key, ExecutableElement step) {
        definers.putIfAbsent(key, step);
    }

    void define(KeyModel key) {
        keys.put(key.name(), key);
    }

    void remove(String name) {
        keys.remove(name);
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

    List<KeyModel> ofSteps() {
        return keys.values().stream().filter(key -> key.definer() != null).toList();
    }

    /** Returns the key that a step reads, or null after reporting why it cannot; {@code wanted} helps to find a fix. */
    @Nullable
    KeyModel resolve(Located<String> name, ExecutableElement step, @Nullable TypeMirror wanted) {
        KeyModel key = keys.get(name.value());
        if (key == null && !incomplete) {
            reading.report(whyMissing(name.value(), name.site(), step, wanted));
        }
        return key;
    }

    private Problem whyMissing(String name, Site site, ExecutableElement step, @Nullable TypeMirror wanted) {
        if (reading.nodesOnly()) {
            return KeyProblems.untypedRoot(site, name);
        }
        ExecutableElement definer = definers.get(name);
        if (definer != null) {
            return definer.equals(step)
                    ? KeyProblems.ownKey(site, name, step)
                    : KeyProblems.keyBelow(site, name, step, definer);
        }
        Map<String, TypeMirror> available = new LinkedHashMap<>();
        Element likely = null;
        for (KeyModel key : keys.values()) {
            available.put(key.name(), key.returned());
            ExecutableElement method = key.definer();
            if (method != null && method.getSimpleName().contentEquals(name)) {
                return KeyProblems.methodIsNotKey(site, method, key.name());
            }
            if (method != null
                    && method.getSimpleName().contentEquals(key.name())
                    && wanted != null
                    && reading.types.isSame(key.returned(), wanted)) {
                likely = method;
            }
        }
        return KeyProblems.unknownKey(site, name, step, available, likely);
    }
}
