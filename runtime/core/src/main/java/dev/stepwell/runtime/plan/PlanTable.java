package dev.stepwell.runtime.plan;

import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.dsl.internal.WorstCase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Prints a plan as one table for each workflow. A policy takes one line for each thing that it does. */
final class PlanTable {
    private static final List<String> HEADINGS = List.of("step", "reads", "defines", "max calls", "max wait", "policy");

    private PlanTable() {}

    static String print(FlowPlan plan) {
        return plan.family().stream().map(PlanTable::table).collect(Collectors.joining("\n"));
    }

    /** Makes free text, such as a limiter's name, safe for terminals and logs. */
    static String printable(String text) {
        return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
    }

    private static String heading(FlowPlan plan) {
        return plan.workflow + ": at most " + PolicyText.count(plan.maxCalls(), "call") + " and "
                + waitText(plan.maxWait()) + " of waiting"
                + (plan.deadline() == null ? "" : ", with a deadline of " + Durations.format(plan.deadline()));
    }

    private static String table(FlowPlan plan) {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        plan.steps().forEach(step -> addRows(step, rows));
        int[] widths = new int[HEADINGS.size()];
        Arrays.setAll(
                widths,
                column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0));
        StringBuilder text = new StringBuilder(heading(plan)).append('\n');
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                line.append("  ")
                        .append(row.get(column))
                        .append(" ".repeat(widths[column] - row.get(column).length()));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private static void addRows(FlowPlan.Entry step, List<List<String>> rows) {
        StepPolicy policy = step.policy();
        List<String> clauses = new ArrayList<>(PolicyText.clauses(policy));
        if (step.child() != null) {
            clauses.add(0, "runs " + step.child().workflow);
        }
        clauses.replaceAll(PlanTable::printable);
        WorstCase share = step.worstCase();
        rows.add(List.of(
                policy.name(),
                policy.reads().isEmpty() ? "-" : String.join(", ", policy.reads()),
                policy.key(),
                PolicyText.number(share.calls()),
                waitText(share.waitTime()),
                clauses.isEmpty() ? "-" : clauses.get(0)));
        clauses.stream().skip(1).forEach(clause -> rows.add(List.of("", "", "", "", "", clause)));
    }

    private static String waitText(Duration wait) {
        return wait.compareTo(Durations.LONGEST) > 0 ? "over 100 years" : Durations.format(wait);
    }
}
