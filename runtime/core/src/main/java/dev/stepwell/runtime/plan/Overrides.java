package dev.stepwell.runtime.plan;

import dev.stepwell.dsl.internal.Spelling;
import dev.stepwell.dsl.internal.StepPolicy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The overrides given to one flow object. Its steps ask for each attribute that they could change, which is also how
 * this learns the valid keys.
 */
public final class Overrides {
    private static final String PREFIX = "stepwell";

    /** The given keys as they were typed, by their folded form. */
    private final Map<String, List<String>> given = new TreeMap<>();

    private final Map<String, String> values;

    /** What each key that has been used was used for. */
    private final Map<String, Object> owners = new HashMap<>();

    private final Set<String> valid = new LinkedHashSet<>();
    private final Set<String> workflows = new HashSet<>();
    private final Set<String> methods = new HashSet<>();

    /** Takes the properties, of any number of workflows. */
    public Overrides(Map<String, String> properties) {
        values = properties;
        new TreeSet<>(properties.keySet())
                .forEach(key -> given.computeIfAbsent(fold(key), folded -> new ArrayList<>())
                        .add(key));
    }

    /** Returns a step's policy as the overrides change it. */
    public StepPolicy apply(StepPolicy declared) {
        String method = PREFIX + "." + declared.workflow() + "." + declared.name();
        methods.add(fold(method));
        return new Tuner(this, declared, method).tune();
    }

    /** Returns a workflow's deadline as the overrides change it, and claims all keys under that workflow's name. */
    public @Nullable Duration deadline(String workflow, @Nullable Duration declared) {
        String name = PREFIX + "." + workflow;
        workflows.add(fold(name));
        return read(workflow, Tuner::positive, name + ".workflow.deadline", name + ".deadline")
                .orElse(declared);
    }

    /** Refuses a key that nothing has used, if it is under one of the workflows or methods. */
    public void refuseUnknown(Consumer<String> warn) {
        given.forEach((folded, keys) -> {
            if (folded.startsWith(PREFIX) && !owners.containsKey(folded)) {
                refuseIfOurs(keys.get(0), warn);
            }
        });
    }

    /** Returns the value under any of the spellings of one key, of which the first is the one to suggest. */
    <T> Optional<T> read(Object owner, Function<String, T> parser, String... spellings) {
        valid.add(spellings[0]);
        Optional<T> found = Optional.empty();
        String foundKey = "";
        for (String spelling : spellings) {
            for (String key : given.getOrDefault(fold(spelling), List.of())) {
                if (!owners.computeIfAbsent(fold(key), folded -> owner).equals(owner)) {
                    throw refusal(key, "it fits two steps, as letter case, '.', '-' and '_' do not count; rename one");
                }
                T value = parse(key, parser);
                if (found.isPresent() && !found.get().equals(value)) {
                    throw refusal(key, "it disagrees with " + quote(foundKey) + "; remove one");
                }
                found = Optional.of(value);
                foundKey = key;
            }
        }
        return found;
    }

    /** Returns the refusal of a value that is wrong only beside another, naming whichever of the keys was given. */
    IllegalArgumentException refusal(List<String> spellings, String fault) {
        return refusal(
                spellings.stream()
                        .flatMap(spelling -> given.getOrDefault(fold(spelling), List.of()).stream())
                        .findFirst()
                        .orElse(spellings.get(0)),
                fault);
    }

    private <T> T parse(String key, Function<String, T> parser) {
        String text = Objects.requireNonNull(values.get(key));
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw refusal(key, "it cannot be " + quote(text.strip()) + ": " + e.getMessage());
        }
    }

    private void refuseIfOurs(String key, Consumer<String> warn) {
        // An environment variable has no dots, and any of its underscores may stand for one.
        List<String> parts = List.of(key.split(key.contains(".") ? "\\." : "_"));
        boolean underMethod = false;
        int afterWorkflow = 0;
        for (int i = 1; i <= parts.size(); i++) {
            String start = fold(String.join("", parts.subList(0, i)));
            underMethod |= methods.contains(start);
            afterWorkflow = workflows.contains(start) ? i : afterWorkflow;
        }
        Map<String, String> byFolded = new LinkedHashMap<>();
        valid.forEach(candidate -> byFolded.put(fold(candidate), candidate));
        if (!underMethod && afterWorkflow == 0) {
            misspeltWorkflow(fold(key), byFolded.keySet())
                    .ifPresent(meant -> warn.accept("the override " + quote(key)
                            + " is taken to be another workflow's; did you mean \"" + byFolded.get(meant) + "\"?"));
            return;
        }
        String fault = (underMethod
                        ? "the step has no such attribute that can be changed (an override cannot add an annotation)"
                        : "the workflow has no such step")
                + Spelling.nearest(fold(key), byFolded.keySet())
                        .map(nearest -> "; the nearest valid key is \"" + byFolded.get(nearest) + "\"")
                        .orElse("");
        // In ORDER_BATCH_SHIP_RETRY_MAX, BATCH may be part of a step's name or of another workflow's.
        boolean mayBeAnothers =
                !underMethod && Tuner.wordsBeforeAnnotation(parts.subList(afterWorkflow, parts.size())) > 1;
        if (!mayBeAnothers) {
            throw refusal(key, fault);
        }
        warn.accept("the override " + quote(key) + " is taken to be another workflow's; if it is not, " + fault);
    }

    /** Returns the valid key that this one would be, but for a slip in the workflow's name. */
    private Optional<String> misspeltWorkflow(String folded, Set<String> validKeys) {
        for (String workflow : workflows) {
            for (String candidate : validKeys) {
                String rest = candidate.startsWith(workflow) ? candidate.substring(workflow.length()) : folded;
                int end = folded.length() - rest.length();
                if (end > PREFIX.length()
                        && folded.endsWith(rest)
                        && Spelling.nearMiss(
                                        folded.substring(PREFIX.length(), end),
                                        List.of(workflow.substring(PREFIX.length())))
                                .isPresent()) {
                    return Optional.of(candidate);
                }
            }
        }
        return Optional.empty();
    }

    private static IllegalArgumentException refusal(String key, String fault) {
        return new IllegalArgumentException("the override " + quote(key) + " is refused: " + fault);
    }

    private static String quote(String text) {
        return "\"" + PlanTable.printable(text) + "\"";
    }

    static String fold(String key) {
        return Spelling.normalize(key).replaceAll("[ ._-]", "");
    }
}
