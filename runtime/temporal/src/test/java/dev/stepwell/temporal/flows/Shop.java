package dev.stepwell.temporal.flows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The outside world of the test workflows. A call answers with its name in upper case, unless it is scripted. */
public final class Shop {
    private final List<String> calls = Collections.synchronizedList(new ArrayList<>());
    private final Map<String, Callable<String>> scripts = new ConcurrentHashMap<>();

    public String call(String name) throws Exception {
        calls.add(name);
        Callable<String> script = scripts.get(name);
        return script == null ? name.toUpperCase(Locale.ROOT) : script.call();
    }

    public Shop on(String name, Callable<String> script) {
        scripts.put(name, script);
        return this;
    }

    public Shop fail(String name) {
        return on(name, () -> {
            throw new IOException("no luck with " + name);
        });
    }

    /** Makes the first call of this name wait for an interrupt. */
    public Shop blockOnce(String name) {
        return on(name, () -> {
            if (count(name) == 1) {
                TimeUnit.MINUTES.sleep(5);
            }
            return name.toUpperCase(Locale.ROOT);
        });
    }

    public List<String> calls() {
        return List.copyOf(calls);
    }

    public int count(String name) {
        return Collections.frequency(calls(), name);
    }

    /** Returns the rest of each call that starts so. */
    public List<String> after(String prefix) {
        return calls().stream()
                .filter(call -> call.startsWith(prefix))
                .map(call -> call.substring(prefix.length()))
                .toList();
    }
}
