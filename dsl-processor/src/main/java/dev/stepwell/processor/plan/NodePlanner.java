package dev.stepwell.processor.plan;

import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out what a node takes. */
final class NodePlanner {
    /** Names that hooks use, and packages that a variable would hide. */
    private static final Set<String> IN_HOOKS =
            Set.of("steps", "call", "error", "cause", "awaited", "e", "java", "dev");

    private final Set<String> takenClasses;

    NodePlanner(Set<String> takenClasses) {
        this.takenClasses = takenClasses;
    }

    NodePlan plan(StepModel step, String className, String field, String child) {
        Names records = new Names(takenClasses);
        Bundle keys = bundle(records.take("Keys"), "keys", keys(step));
        Map<String, Slot> arguments = new LinkedHashMap<>();
        for (KeyRead read : step.bindings().readsOfCalls()) {
            String name = read.path().isEmpty()
                    ? read.key().name()
                    : read.path().get(read.path().size() - 1).name();
            arguments.putIfAbsent(read.identity(), new Slot(name, read.canFail() ? read.wanted() : read.type(), read));
        }
        Set<String> asKeys = keys.slots().values().stream()
                .map(slot -> slot.read().rootIdentity())
                .collect(Collectors.toSet());
        boolean same = asKeys.equals(arguments.keySet());
        return new NodePlan(
                step,
                className,
                field,
                keys,
                same ? keys : bundle(records.take("Arguments"), "arguments", arguments),
                child);
    }

    /** A key that is read both plainly and in full is passed in full. */
    private static Map<String, Slot> keys(StepModel step) {
        Map<String, Slot> keys = new LinkedHashMap<>();
        for (KeyRead read : step.bindings().reads()) {
            Slot slot = new Slot(
                    read.key().name(),
                    read.path().isEmpty() ? read.type() : read.key().plain(),
                    read);
            keys.merge(
                    slot.name(),
                    slot,
                    (first, next) -> next.read().full() && !first.read().full() ? next : first);
        }
        return keys;
    }

    private static Bundle bundle(String record, String variable, Map<String, Slot> wished) {
        Iterator<String> names = new Names(Names.OF_OBJECT)
                .takeAll(wished.values().stream().map(Slot::name).toList())
                .iterator();
        Map<String, Slot> slots = new LinkedHashMap<>();
        wished.forEach((identity, slot) -> slots.put(identity, new Slot(names.next(), slot.type(), slot.read())));
        String name = switch (slots.size()) {
            case 0 -> "none";
            case 1 ->
                new Names(IN_HOOKS)
                        .take(Names.variable(slots.values().iterator().next().name()));
            default -> variable;
        };
        return new Bundle(record, name, Collections.unmodifiableMap(slots));
    }
}
