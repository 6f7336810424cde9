package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Puts every two features on one step: the pair either runs to success or is refused with one error. */
class PairsTest {
    private enum Feature {
        LOOP("Loop", ""),
        CONCURRENCY("Loop", "concurrency = 2"),
        TOLERATE("Loop", "tolerate = \"1\""),
        BREAK("Loop", "until = \"yes\""),
        WHILE("While", ""),
        UNTIL("Until", ""),
        RETRY("Retry", "whenResult = \"no\""),
        BUDGET("Retry", "budget = \"1\""),
        SUBFLOW("Subflow", "Child.class"),
        TIMEOUT("Timeout", "\"1h\""),
        FALLBACK("Fallback", "\"instead\""),
        UNDO("Undo", "\"undo\""),
        RATE_LIMIT("RateLimit", "\"1/s\""),
        BREAKER("CircuitBreaker", ""),
        WHEN("Step", "when = \"on\""),
        UNLESS("Step", "unless = \"off\""),
        OPTIONAL("Step", "optional = true"),
        ALWAYS("Step", "always = true"),
        PARALLEL("Step", "parallel = \"group\""),
        PREVIOUS("", ""),
        ASYNC("", ""),
        NODES("", "");

        final String annotation;
        final String attribute;

        Feature(String annotation, String attribute) {
            this.annotation = annotation;
            this.attribute = attribute;
        }

        boolean loops() {
            return Set.of("Loop", "While", "Until").contains(annotation);
        }
    }

    private static final Map<String, String> REQUIRED = Map.of(
            "Loop", "items = \"words\"", "While", "value = \"first\", from = \"start\"", "Until", "value = \"yes\"");

    /** The pairs without a sound meaning, two loops aside. */
    private static final Set<String> CONFLICTS = Set.of(
            "CONCURRENCY_BREAK",
            "CONCURRENCY_PREVIOUS",
            "WHILE_FALLBACK",
            "WHILE_UNDO",
            "UNTIL_FALLBACK",
            "UNTIL_UNDO",
            "UNDO_ALWAYS",
            "WHEN_UNLESS",
            "ALWAYS_PARALLEL",
            "ALWAYS_NODES",
            "PARALLEL_NODES");

    private record Pair(Feature one, Feature other) {
        String name() {
            return one + "_" + other;
        }

        boolean has(Feature feature) {
            return one == feature || other == feature;
        }

        List<String> expectedTags() {
            boolean twoLoops = one.loops() && other.loops() && !one.annotation.equals(other.annotation);
            boolean noLoop = !one.loops() && !other.loops();
            List<String> tags = new ArrayList<>();
            if (twoLoops || CONFLICTS.contains(name())) {
                tags.add("conflict");
            }
            if (noLoop && has(Feature.BUDGET)) {
                tags.add("no-effect");
            }
            if (noLoop && has(Feature.PREVIOUS)) {
                tags.add("bad-parameter");
            }
            return tags;
        }
    }

    @TempDir
    Path folder;

    @Test
    void pairsWithoutAMeaningAreRefused() throws IOException {
        List<Pair> refused =
                pairs().filter(pair -> !pair.expectedTags().isEmpty()).toList();
        try (Build build = new Build(folder)) {
            List<Diagnostic<? extends JavaFileObject>> errors =
                    build.run(refused.stream().map(PairsTest::source).toList());

            assertThat(errors.stream()
                            .map(error -> error.getSource().getName() + " " + Javac.tag(error))
                            .toList())
                    .containsExactlyElementsIn(refused.stream()
                            .flatMap(pair -> pair.expectedTags().stream()
                                    .map(tag -> source(pair).getName() + " " + tag))
                            .toList());
        }
    }

    @Test
    void allOtherPairsRunToSuccess() throws Exception {
        List<Pair> sound = pairs().filter(pair -> pair.expectedTags().isEmpty()).toList();
        try (Build build = new Build(folder)) {
            assertThat(build.run(sound.stream().map(PairsTest::source).toList()))
                    .isEmpty();

            for (Pair pair : sound) {
                StepResult result = (StepResult) build.call(pair.name());
                assertWithMessage(pair.name()).that(result.status()).isEqualTo(Status.SUCCEEDED);
                assertWithMessage(pair.name()).that(result.reason()).isNotEqualTo(Reason.FALLBACK);
                assertWithMessage(pair.name()).that(result.attempts()).isAtLeast(1);
            }
        }
    }

    private static Stream<Pair> pairs() {
        return Stream.of(Feature.values())
                .flatMap(one -> Stream.of(Feature.values())
                        .filter(other -> one.compareTo(other) < 0)
                        .map(other -> new Pair(one, other)));
    }

    private static JavaFileObject source(Pair pair) {
        boolean items = pair.one().annotation.equals("Loop");
        String parameters = Stream.of(
                        items ? "String word" : "", pair.has(Feature.PREVIOUS) ? "@Previous Optional<String> last" : "")
                .filter(parameter -> !parameter.isEmpty())
                .collect(Collectors.joining(", "));
        String type = pair.has(Feature.SUBFLOW) ? "In" : "String";
        String value = pair.has(Feature.SUBFLOW) ? "IN" : "\"value\"";
        String step = pair.has(Feature.ASYNC)
                ? "CompletionStage<%s> work(%s) { return CompletableFuture.completedFuture(%s); }"
                        .formatted(type, parameters, value)
                : "%s work(%s) { return %s; }".formatted(type, parameters, value);
        String arguments = "(new " + pair.name() + "(), "
                + (pair.has(Feature.SUBFLOW) ? "new " + pair.name() + "_ChildFlow(new Child()), " : "")
                + "RunOptions.builder().clock(new VirtualClock()).build())";
        String run = pair.has(Feature.NODES)
                ? "Nodes.WorkNode" + arguments + ".tryRun("
                        + (items ? "IN.words()" : pair.has(Feature.WHILE) ? "IN.start()" : "") + ")"
                : "Flow" + arguments + ".tryRun(IN).work()";
        String child = "@Workflow(input = In.class) static class Child { @Step String echo() { return \"value\"; } }";
        return Javac.source(pair.name(), """
                %s public class %s {
                    public record In(List<String> words, String start) {}
                    static final In IN = new In(List.of("a", "b"), "start");
                    %s
                    %s %s
                    boolean on() { return true; }
                    boolean off() { return false; }
                    boolean yes(String value) { return true; }
                    boolean no(String value) { return false; }
                    boolean first(String value) { return value.equals("start"); }
                    String instead(Exception error) { return ""; }
                    void undo(String value) {}
                    public static StepResult run() { return new %2$s%s; }
                }""".formatted(
                        pair.has(Feature.NODES) ? "@Nodes" : "@Workflow(input = " + pair.name() + ".In.class)",
                        pair.name(),
                        pair.has(Feature.SUBFLOW) ? child : "",
                        annotations(pair),
                        step,
                        run));
    }

    private static String annotations(Pair pair) {
        Map<String, List<String>> attributes = new LinkedHashMap<>(Map.of("Step", new ArrayList<>()));
        for (Feature feature : List.of(pair.one(), pair.other())) {
            attributes
                    .computeIfAbsent(
                            feature.annotation, name -> new ArrayList<>(List.of(REQUIRED.getOrDefault(name, ""))))
                    .add(feature.attribute);
        }
        attributes.remove("");
        return attributes.entrySet().stream()
                .map(entry -> entry.getValue().stream()
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(", ", "@" + entry.getKey() + "(", ")")))
                .collect(Collectors.joining(" "));
    }
}
