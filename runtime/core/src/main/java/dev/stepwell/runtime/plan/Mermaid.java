package dev.stepwell.runtime.plan;

import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.StepPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Draws a plan as a Mermaid flowchart, with one box for each workflow. Thick arrows show the order of steps, and dotted
 * ones the keys that they read. Users' names appear only in labels, with all but plain characters as entity codes.
 */
final class Mermaid {
    private final StringBuilder text = new StringBuilder("flowchart TD\n");
    private final Map<FlowPlan, String> ids = new LinkedHashMap<>();

    private Mermaid() {}

    static String draw(FlowPlan plan) {
        Mermaid chart = new Mermaid();
        plan.family().forEach(member -> chart.ids.put(member, "w" + chart.ids.size()));
        chart.ids.forEach(chart::workflow);
        chart.ids.forEach(chart::subflows);
        return chart.text.toString();
    }

    private void workflow(FlowPlan plan, String id) {
        text.append("  subgraph ")
                .append(id)
                .append("[")
                .append(label(List.of(plan.workflow)))
                .append("]\n");
        String input = id + "in";
        String output = id + "out";
        line(input + "([\"input\"])");
        Map<String, List<String>> definers = new HashMap<>();
        List<String> above = List.of(input);
        List<String> beside = new ArrayList<>();
        List<FlowPlan.Entry> steps = plan.steps();
        for (int i = 0; i < steps.size(); i++) {
            StepPolicy step = steps.get(i).policy();
            String node = id + "s" + i;
            if (i > 0 && !isBeside(steps.get(i - 1).policy().control(), step.control())) {
                above = beside;
                beside = new ArrayList<>();
            }
            beside.add(node);
            line(node + shape(steps.get(i)));
            for (String source : above) {
                line(source + " ==>" + condition(step.control()) + " " + node);
            }
            step.reads().forEach(key -> read(definers.getOrDefault(key, List.of(input)), key, node));
            definers.computeIfAbsent(step.key(), key -> new ArrayList<>()).add(node);
        }
        line(output + "([\"output\"])");
        beside.forEach(last -> line(last + " ==> " + output));
        read(definers.getOrDefault(plan.output, List.of(input)), plan.output, output);
        text.append("  end\n");
    }

    private void subflows(FlowPlan plan, String id) {
        for (int i = 0; i < plan.steps().size(); i++) {
            FlowPlan child = plan.steps().get(i).child();
            if (child != null) {
                text.append("  ")
                        .append(id + "s" + i + " -->|\"runs\"| " + ids.get(child) + "in")
                        .append('\n');
            }
        }
    }

    private void read(List<String> sources, String key, String reader) {
        sources.forEach(source -> line(source + " -.->|" + label(List.of(key)) + "| " + reader));
    }

    private static boolean isBeside(ControlPolicy above, ControlPolicy step) {
        return step.otherwise() || (step.parallel() != null && step.parallel().equals(above.parallel()));
    }

    private static String condition(ControlPolicy control) {
        String words = control.when() != null ? "when " + control.when() : "unless " + control.unless();
        return control.conditional() ? "|" + label(List.of(words)) + "|" : "";
    }

    private static String shape(FlowPlan.Entry step) {
        List<String> lines = new ArrayList<>(List.of(step.policy().name()));
        lines.addAll(PolicyText.clauses(step.policy()));
        if (step.policy().loop() != null) {
            return "{{" + label(lines) + "}}";
        }
        return step.child() == null ? "[" + label(lines) + "]" : "[[" + label(lines) + "]]";
    }

    private static String label(List<String> lines) {
        return lines.stream().map(Mermaid::escape).collect(Collectors.joining("<br>", "\"", "\""));
    }

    private static String escape(String words) {
        return words.codePoints()
                .map(c -> Character.isISOControl(c) ? '?' : c)
                .mapToObj(c ->
                        Character.isLetterOrDigit(c) || c == ' ' || c == ',' ? Character.toString(c) : "#" + c + ";")
                .collect(Collectors.joining());
    }

    private void line(String line) {
        text.append("    ").append(line).append('\n');
    }
}
