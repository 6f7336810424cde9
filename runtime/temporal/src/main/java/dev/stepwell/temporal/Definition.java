package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.seam.Signature;
import dev.stepwell.runtime.engine.HostedFlow;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What must not change while a run is open. Temporal replays the engine's decisions, so besides the steps and types
 * that is every setting on which the engine branches. Timeouts, breakers, rates and exception filters act within a
 * call, and may change.
 *
 * <p>Open runs hold these texts, so a later version must write the very same.
 *
 * @param rules the settings of the flow and of each step, by their names
 */
record Definition(Signature signature, Map<String, Map<String, String>> rules) {
    private static final String UNSET = "not set";

    static Definition of(HostedFlow<?> flow, Signature signature) {
        Map<String, Map<String, String>> rules = new LinkedHashMap<>();
        add(flow, flow.workflow(), rules);
        flow.options()
                .seed()
                .ifPresent(seed -> rules.computeIfAbsent(flow.workflow(), name -> new TreeMap<>())
                        .put("seed", Long.toString(seed)));
        return new Definition(signature, rules);
    }

    /** Names the first way in which this differs from the definition that a run began with. */
    Optional<String> differenceFrom(Definition stored) {
        return signature
                .differenceFrom(stored.signature)
                .or(() -> rules.entrySet().stream()
                        .flatMap(now -> differences(now.getKey(), stored.rules.get(now.getKey()), now.getValue()))
                        .findFirst());
    }

    private static Stream<String> differences(
            String owner, @Nullable Map<String, String> before, Map<String, String> now) {
        if (before == null) {
            return Stream.of(owner + " was added");
        }
        return Stream.concat(now.keySet().stream(), before.keySet().stream())
                .filter(rule -> !Objects.equals(before.get(rule), now.get(rule)))
                .map(rule -> rule + " of " + owner + " was " + before.getOrDefault(rule, UNSET) + " and is now "
                        + now.getOrDefault(rule, UNSET));
    }

    private static void add(HostedFlow<?> flow, String name, Map<String, Map<String, String>> all) {
        all.put(name, new Rules().set("deadline", flow.plan().deadline()).values);
        for (HostedFlow.HostedStep step : flow.steps()) {
            String stepName = name + "." + step.policy().name();
            all.put(stepName, rulesOf(step));
            if (step.child() != null) {
                add(step.child(), stepName + "/" + step.child().workflow(), all);
            }
        }
    }

    private static Map<String, String> rulesOf(HostedFlow.HostedStep step) {
        StepPolicy policy = step.policy();
        ControlPolicy control = policy.control();
        Rules rules = new Rules()
                .set("the keys read", policy.reads().isEmpty() ? null : String.join(", ", policy.reads()))
                .set("the arguments", describe(step.types().arguments()))
                .set("a key path", policy.followsPaths())
                .set("when or unless", control.conditional())
                .set("pairing", control.otherwise())
                .set("optional", control.optional())
                .set("always", control.always())
                .set("parallel", control.parallel())
                .set("fallback", policy.fallback() != null)
                .retry("retry.", policy.retry());
        if (policy.loop() != null) {
            rules.loop(policy.loop());
        }
        if (policy.undo() != null) {
            rules.set("undo", policy.undo().helper().name())
                    .set("undo of failed calls", policy.undo().failedCallsToo())
                    .retry("undo.retry.", policy.undo().helper().retry());
        }
        if (step.child() != null) {
            rules.set("timeout", policy.timeout())
                    .set("breaker", policy.breaker() != null)
                    .set(
                            "retry.whenResult",
                            policy.retry() != null && policy.retry().whenResult() != null);
        }
        return rules.values;
    }

    /** A generated record keeps its name when the parameters that it holds change. */
    private static @Nullable String describe(java.lang.reflect.Type arguments) {
        if (arguments instanceof Class<?> type && type.isRecord()) {
            return Arrays.stream(type.getRecordComponents())
                    .map(part -> part.getGenericType().getTypeName() + " " + part.getName())
                    .collect(Collectors.joining(", ", "(", ")"));
        }
        return arguments == Void.class ? null : arguments.getTypeName();
    }

    /** Settings as text. One that is null or false is left out. */
    private static final class Rules {
        final Map<String, String> values = new TreeMap<>();

        Rules set(String name, @Nullable Object value) {
            if (value instanceof Duration duration) {
                values.put(name, Durations.format(duration));
            } else if (value != null && !value.equals(false)) {
                values.put(name, value.equals(true) ? "set" : value.toString());
            }
            return this;
        }

        Rules retry(String prefix, @Nullable RetryPolicy retry) {
            return retry == null
                    ? this
                    : set(prefix + "max", retry.max())
                            .set(prefix + "within", retry.within())
                            .set(prefix + "budget", retry.budget())
                            .set(prefix + "backoff.initial", retry.backoff().initial())
                            .set(prefix + "backoff.multiplier", retry.backoff().multiplier())
                            .set(prefix + "backoff.max", retry.backoff().max())
                            .set(prefix + "backoff.jitter", retry.backoff().jitter());
        }

        void loop(LoopPolicy loop) {
            set("loop.max", loop.max())
                    .set("loop.condition", loop.condition() != null)
                    .set("loop.from", loop.from())
                    .set("loop.previous", loop.previous())
                    .set("loop.tolerate", loop.tolerate())
                    .set("loop.concurrency", loop.concurrency())
                    .set("loop.every", loop.pause().initial())
                    .set("loop.upTo", loop.pause().max())
                    .set("loop.collect", loop.collect())
                    .set("loop.onMax", loop.onMax());
        }
    }
}
