package dev.stepwell.json.seam;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.runtime.engine.HostedFlow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The steps and types of a flow: what must not change while a run is open, or its records would be misread. Timing,
 * counts and guards are no part of it. It is plain data, for {@link JsonText#write}.
 *
 * @param layouts the stored fields of each class, by its name
 */
public record Signature(String workflow, String input, List<Step> steps, Map<String, String> layouts) {
    /**
     * One step.
     *
     * @param shape whether and how it loops
     * @param type the type of its value
     */
    public record Step(
            String name,
            String key,
            String shape,
            String type,
            @Nullable Signature child) {
        private static final String LOOP = "a @Loop over ";

        /** Returns whether the step loops over items. */
        public boolean hasItems() {
            return shape.startsWith(LOOP);
        }

        static Step of(HostedFlow.HostedStep step, @Nullable Signature child) {
            StepPolicy policy = step.policy();
            LoopPolicy loop = policy.loop();
            String shape = loop == null
                    ? "one call"
                    : switch (loop.kind()) {
                        case ITEMS -> LOOP + step.types().item().getTypeName();
                        case WHILE -> "a @While";
                        case UNTIL -> "an @Until";
                    };
            return new Step(
                    policy.name(), policy.key(), shape, step.types().value().getTypeName(), child);
        }
    }

    /** Names the first way in which the code differs from that of a stored run, other than by steps added at the end. */
    public Optional<String> differenceFrom(Signature stored) {
        return Optional.ofNullable(difference(stored, true));
    }

    private @Nullable String difference(Signature stored, boolean mayGrow) {
        if (!input.equals(stored.input)) {
            return changed("the input of " + workflow, stored.input, input);
        }
        for (int i = 0; i < stored.steps.size(); i++) {
            String difference = i < steps.size()
                            && steps.get(i).name().equals(stored.steps.get(i).name())
                    ? difference(stored.steps.get(i), steps.get(i))
                    : displacement(stored, i);
            if (difference != null) {
                return difference;
            }
        }
        // The end of a subflow is the middle of its parent.
        if (!mayGrow && steps.size() > stored.steps.size()) {
            return "step '" + steps.get(stored.steps.size()).name() + "' was added to the subflow " + workflow;
        }
        for (Map.Entry<String, String> layout : layouts.entrySet()) {
            String before = stored.layouts.getOrDefault(layout.getKey(), layout.getValue());
            if (!before.equals(layout.getValue())) {
                return changed(layout.getKey(), "{" + before + "}", "{" + layout.getValue() + "}");
            }
        }
        return null;
    }

    private @Nullable String difference(Step before, Step now) {
        String step = "step '" + now.name() + "' of " + workflow;
        if (!before.key().equals(now.key())) {
            return changed("the key of " + step, "'" + before.key() + "'", "'" + now.key() + "'");
        }
        if (!before.shape().equals(now.shape())) {
            return changed(step, before.shape(), now.shape());
        }
        if (!before.type().equals(now.type())) {
            return changed("key '" + now.key() + "' of " + workflow, before.type(), now.type());
        }
        if (!runs(before).equals(runs(now))) {
            return changed(step, runs(before), runs(now));
        }
        return before.child() == null || now.child() == null
                ? null
                : now.child().difference(before.child(), false);
    }

    private String displacement(Signature stored, int position) {
        String before = stored.steps.get(position).name();
        String now = position < steps.size() ? steps.get(position).name() : null;
        boolean added = now != null && !stored.has(now);
        if (!has(before)) {
            return "step '" + before + "' of " + workflow + (added ? " was replaced by '" + now + "'" : " was removed");
        }
        return "step '" + now + "' of " + workflow + (added ? " was inserted" : " was moved") + " above '" + before
                + "'";
    }

    private boolean has(String name) {
        return steps.stream().anyMatch(step -> step.name().equals(name));
    }

    private static String runs(Step step) {
        return step.child() == null
                ? "a plain step"
                : "a subflow of " + step.child().workflow();
    }

    private static String changed(String what, String before, String now) {
        return what + " was " + before + " and is now " + now;
    }
}
