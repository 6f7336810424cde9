package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.WorstCase;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.WorkflowModel;
import dev.stepwell.processor.plan.FlowPlan;
import java.util.List;
import java.util.regex.Pattern;

/** The Javadoc of generated classes. All text that comes from a user passes through {@link #text}. */
final class Docs {
    private static final int WIDTH = 100;
    private static final Pattern NESTED_NAME = Pattern.compile("Result|Keys|Arguments|.*Node");

    private Docs() {}

    static CodeBlock ofFlow(FlowPlan plan) {
        WorkflowModel workflow = plan.workflow();
        String deadline =
                workflow.deadline() == null ? "" : " It fails after " + Durations.format(workflow.deadline()) + ".";
        CodeBlock.Builder doc = CodeBlock.builder()
                .add(
                        "Runs the steps of {@link $L}. One flow object serves any number of runs and threads.\n",
                        link(ClassName.get(workflow.type())));
        if (!plan.nodes().isEmpty()) {
            doc.add("\n<ol>\n");
            plan.nodes()
                    .forEach(node -> doc.add(
                            "  <li>{@link $L $L} defines {@code $L}\n",
                            node.className(),
                            node.step().policy().name(),
                            node.step().key().name()));
            doc.add("</ol>\n");
        }
        return doc.add(
                        "\n<p>$L\n",
                        text("One run makes " + worstCase(workflow.summary().worstCase()) + "." + deadline))
                .build();
    }

    static CodeBlock ofNodes(WorkflowModel service) {
        return CodeBlock.of(
                "A node for each step of {@link $L}. Each runs on its own.\n", link(ClassName.get(service.type())));
    }

    static CodeBlock ofNode(StepModel step, ClassName steps) {
        CodeBlock.Builder doc = CodeBlock.builder()
                .add("Calls {@link $L#$L}", link(steps), step.policy().name());
        if (step.child() != null) {
            doc.add(
                    ", then runs {@link $T}",
                    TypeNames.of(GeneratedName.ofFlow(step.child().type())));
        }
        doc.add(".\n");
        List<String> clauses = PolicyText.clauses(step.policy());
        if (!clauses.isEmpty()) {
            String policy = "The step " + String.join("; it ", clauses) + ".";
            doc.add("\n<p>$L\n", text(policy + " It makes " + worstCase(step.worstCase()) + "."));
        }
        return doc.build();
    }

    /** A class's own nested classes hide others in its Javadoc, which JavaPoet does not allow for. */
    private static CodeBlock link(ClassName steps) {
        boolean mayBeHidden =
                NESTED_NAME.matcher(steps.topLevelClassName().simpleName()).matches();
        return mayBeHidden ? CodeBlock.of("$L", steps.canonicalName()) : CodeBlock.of("$T", steps);
    }

    private static String worstCase(WorstCase worst) {
        String calls = worst.calls() == Long.MAX_VALUE
                ? "more calls than can be counted"
                : "at most " + PolicyText.count(worst.calls(), "call");
        if (worst.waitNanos() == 0) {
            return calls;
        }
        return calls + " and waits "
                + (worst.waitNanos() == Long.MAX_VALUE
                        ? "longer than can be counted"
                        : "at most " + Durations.format(worst.waitTime()));
    }

    /** Returns plain text as wrapped HTML that cannot end a comment, start a tag or hold a Unicode escape. */
    private static String text(String plain) {
        StringBuilder html = new StringBuilder();
        int lineStart = 0;
        for (String word : plain.split(" +", -1)) {
            if (html.length() - lineStart + word.length() > WIDTH) {
                lineStart = html.append('\n').length();
            } else if (!html.isEmpty()) {
                html.append(' ');
            }
            word.codePoints().forEach(point -> html.append(character(point)));
        }
        return html.toString();
    }

    private static String character(int point) {
        if (Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE) {
            return "?";
        }
        boolean safe = Character.isLetterOrDigit(point) || " .,;:%/()_$-'".indexOf(point) >= 0;
        return safe ? Character.toString(point) : "&#" + point + ";";
    }
}
