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
 * ones reach further back. Both name the keys that they carry. Users' names appear only in labels, with all but plain
 * characters as entity codes.
 */
final class Mermaid {
    /** At Mermaid's own width, a policy wraps after every second word. */
    private final StringBuilder text =
            new StringBuilder("---\nconfig:\n  flowchart:\n    wrappingWidth: 320\n---\nflowchart TD\n");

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
            arrows(above, condition(step.control()), bySource(step.reads(), definers, input), node);
            definers.computeIfAbsent(step.key(), key -> new ArrayList<>()).add(node);
        }
        line(output + "([\"output\"])");
        arrows(beside, List.of(), bySource(List.of(plan.output), definers, input), output);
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

    private static Map<String, List<String>> bySource(
            List<String> keys, Map<String, List<String>> definers, String input) {
        Map<String, List<String>> bySource = new LinkedHashMap<>();
        for (String key : keys) {
            for (String source : definers.getOrDefault(key, List.of(input))) {
                bySource.computeIfAbsent(source, unused -> new ArrayList<>()).add(key);
            }
        }
        return bySource;
    }

    /** Draws one arrow from each node that the target follows or reads. */
    private void arrows(List<String> above, List<String> condition, Map<String, List<String>> keys, String target) {
        for (String source : above) {
            List<String> lines = new ArrayList<>(condition);
            if (keys.containsKey(source)) {
                lines.add(String.join(", ", keys.get(source)));
            }
            line(source + " ==>" + (lines.isEmpty() ? "" : "|" + label(lines) + "|") + " " + target);
        }
        keys.forEach((source, read) -> {
            if (!above.contains(source)) {
                line(source + " -.->|" + label(List.of(String.join(", ", read))) + "| " + target);
            }
        });
    }

    private static boolean isBeside(ControlPolicy above, ControlPolicy step) {
        return step.otherwise() || (step.parallel() != null && step.parallel().equals(above.parallel()));
    }

    private static List<String> condition(ControlPolicy control) {
        String words = control.when() != null ? "when " + control.when() : "unless " + control.unless();
        return control.conditional() ? List.of(words) : List.of();
    }

    private static String shape(FlowPlan.Entry step) {
        StepPolicy policy = step.policy();
        String label = PolicyText.clauses(policy).stream()
                .skip(condition(policy.control()).size()) // The arrow says it.
                .map(clause -> "<br>" + escape(clause))
                .collect(Collectors.joining("", "\"<b>" + escape(policy.name()) + "</b>", "\""));
        if (policy.loop() != null) {
            return "{{" + label + "}}";
        }
        return step.child() == null ? "[" + label + "]" : "[[" + label + "]]";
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
