package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.plan.FlowPlan;
import dev.stepwell.processor.plan.NodePlan;
import java.util.List;
import java.util.stream.Stream;

/** Writes the statements that run a workflow's steps, one for each. */
final class RunStepsWriter {
    private final FlowPlan plan;
    private final ClassName flow;
    private final CodeBlock.Builder code = CodeBlock.builder();

    private RunStepsWriter(FlowPlan plan, ClassName flow) {
        this.plan = plan;
        this.flow = flow;
    }

    static CodeBlock write(FlowPlan plan, ClassName flow) {
        return new RunStepsWriter(plan, flow).write();
    }

    private CodeBlock write() {
        code.addStatement("$1T result = new $1T()", flow.nestedClass(plan.result()));
        plan.streams().values().stream()
                .filter(key -> key.definer() == null)
                .forEach(key -> code.addStatement("run.closeAtEnd(input.$N())", key.name()));
        for (int i = 0; i < plan.stages().size(); i++) {
            stage(plan.stages().get(i), i == 0);
        }
        return code.addStatement(
                        plan.isOfCalls() ? "return run.needsResult() ? result : output(result)" : "return result")
                .build();
    }

    /** Writes one step, a pair that gives one plain value, or the steps of one parallel group. */
    private void stage(List<NodePlan> nodes, boolean first) {
        boolean guarded = !first && !nodes.get(0).step().policy().control().always();
        if (guarded) {
            code.beginControlFlow("if (run.goesOn())");
        }
        code.addStatement("$L", nodes.size() == 1 ? assignment("run", nodes.get(0)) : several(nodes));
        nodes.stream()
                .map(node -> node.step().key())
                .filter(key -> plan.streams().containsKey(key.name()))
                .map(this::field)
                .distinct()
                .forEach(field -> code.addStatement("run.closeAtEnd($L)", field));
        if (guarded) {
            code.endControlFlow();
        }
    }

    private CodeBlock several(List<NodePlan> nodes) {
        KeyModel key = nodes.get(0).step().key();
        if (plan.isPlain(key)) {
            boolean wide = nodes.stream().anyMatch(node -> node.keys().isRecord());
            return CodeBlock.of(
                    wide ? "$L = run.either(\n$L,\n$L)" : "$L = run.either($L,$W$L)",
                    field(key),
                    withKeys(nodes.get(0)),
                    withKeys(nodes.get(1)));
        }
        Stream<CodeBlock> branches =
                nodes.stream().map(node -> CodeBlock.of("branch -> $L", assignment("branch", node)));
        return CodeBlock.of("run.together(\n$L)", branches.collect(CodeBlock.joining(",\n")));
    }

    private CodeBlock assignment(String scope, NodePlan node) {
        KeyModel key = node.step().key();
        StepModel partner = node.step().partner();
        if (partner == null) {
            String inFull = node.step().policy().control().conditional() ? "stepIfDue" : "step";
            String method = plan.isPlain(key) ? "value" : inFull;
            return CodeBlock.of("$L = $L.$L($L)", field(key), scope, method, withKeys(node));
        }
        String method = partner.key().name().equals(key.name()) ? "instead" : "otherwise";
        return CodeBlock.of("$L = $L.$L($L, $L)", field(key), scope, method, field(partner.key()), withKeys(node));
    }

    private CodeBlock withKeys(NodePlan node) {
        CodeBlock keys = Code.pack(node.keys(), flow.nestedClass(node.className()), slot -> read(slot.read()));
        return CodeBlock.of("$N,$W$L", node.field(), keys);
    }

    private CodeBlock read(KeyRead read) {
        KeyModel key = read.key();
        return key.definer() == null
                ? CodeBlock.of("input.$N()", key.name())
                : CodeBlock.of("$L$L", field(key), (read.full() || plan.isPlain(key)) ? "" : Code.plainRead(key));
    }

    private CodeBlock field(KeyModel key) {
        return CodeBlock.of("result.$N", plan.accessorOf(key));
    }
}
