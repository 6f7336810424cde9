package dev.stepwell.conformance.suite;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two features on one step, and the source of a workflow that has that step. */
public record Pair(Feature first, Feature second) {
    private static final Set<Feature> LOOPS = EnumSet.range(Feature.LOOP, Feature.UNTIL);
    private static final Set<Set<Feature>> MEANINGLESS = Set.of(
            Set.of(Feature.WHILE, Feature.FALLBACK),
            Set.of(Feature.UNTIL, Feature.FALLBACK),
            Set.of(Feature.WHILE, Feature.UNDO),
            Set.of(Feature.UNTIL, Feature.UNDO),
            Set.of(Feature.ALWAYS, Feature.UNDO),
            Set.of(Feature.ALWAYS, Feature.PARALLEL));

    public interface World {
        String call(String name) throws Exception;
    }

    public record Input(boolean flag, List<String> items, String start) {}

    @Workflow
    public record Child(World world) {
        @Step
        String work() throws Exception {
            return world.call("work");
        }
    }

    static List<Pair> all() {
        return Stream.of(Feature.values())
                .flatMap(first -> Stream.of(Feature.values())
                        .filter(second -> first.compareTo(second) < 0)
                        .map(second -> new Pair(first, second)))
                .filter(pair -> !(pair.has(Feature.LOOP) && pair.has(Feature.CONCURRENT_LOOP)))
                .toList();
    }

    boolean has(Feature feature) {
        return first == feature || second == feature;
    }

    boolean works() {
        return !LOOPS.containsAll(List.of(first, second)) && !MEANINGLESS.contains(Set.of(first, second));
    }

    /** Returns the calls of the step in a run where nothing fails. */
    int calls() {
        return LOOPS.contains(first) ? 2 : 1;
    }

    String className() {
        return first + "_AND_" + second;
    }

    String source() {
        String type = has(Feature.SUBFLOW) ? "Void" : "String";
        String value = has(Feature.SUBFLOW) ? "null" : "world.call(\"work\")";
        String parameters = has(Feature.LOOP) || has(Feature.CONCURRENT_LOOP) ? "String item" : "";
        String method = has(Feature.ASYNC)
                ? "CompletionStage<%s> work(%s) throws Exception { return CompletableFuture.completedFuture(%s); }"
                        .formatted(type, parameters, value)
                : has(Feature.SUBFLOW)
                        ? "void work(%s) {}".formatted(parameters)
                        : "String work(%s) throws Exception { return %s; }".formatted(parameters, value);
        return """
                import dev.stepwell.conformance.suite.Pair.*;
                import dev.stepwell.dsl.*;
                import java.util.concurrent.*;

                @Workflow(input = Input.class)
                public record %s(World world) {
                    @Step void before() throws Exception { world.call("before"); }
                    @Step(%s) void beside() throws Exception { world.call("beside"); }
                    @Step(%s) %s
                    %s
                    @Step void after() throws Exception { world.call("after"); }

                    %s
                    %s
                }
                """.formatted(
                        className(),
                        has(Feature.PARALLEL) ? Feature.PARALLEL.text : "",
                        join(" = [^)]*", ", "),
                        join("@.*", " "),
                        method,
                        first.helper,
                        second.helper);
    }

    private String join(String kind, String separator) {
        return Stream.of(first.text, second.text)
                .filter(text -> text.matches("\\w*" + kind))
                .collect(Collectors.joining(separator));
    }
}
