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
        plan.stages().forEach(this::stage);
        return code.addStatement("return result").build();
    }

    /** Writes one step, or the steps of one parallel group. */
    private void stage(List<NodePlan> nodes) {
        boolean guarded = !nodes.get(0).step().policy().control().always();
        if (guarded) {
            code.beginControlFlow("if (run.goesOn())");
        }
        if (nodes.size() == 1) {
            code.addStatement("$L", assignment("run", nodes.get(0)));
        } else {
            Stream<CodeBlock> branches =
                    nodes.stream().map(node -> CodeBlock.of("branch -> $L", assignment("branch", node)));
            code.addStatement("run.together(\n$L)", branches.collect(CodeBlock.joining(",\n")));
        }
        nodes.stream()
                .map(node -> node.step().key())
                .filter(key -> plan.streams().containsKey(key.name()))
                .forEach(key -> code.addStatement("run.closeAtEnd($L)", field(key)));
        if (guarded) {
            code.endControlFlow();
        }
    }

    private CodeBlock assignment(String scope, NodePlan node) {
        KeyModel key = node.step().key();
        CodeBlock keys = Code.pack(node.keys(), flow.nestedClass(node.className()), slot -> read(slot.read()));
        StepModel partner = node.step().partner();
        if (partner == null) {
            String method = node.step().policy().control().conditional() ? "stepIfDue" : "step";
            return CodeBlock.of("$L = $L.$L($N,$W$L)", field(key), scope, method, node.field(), keys);
        }
        String method = partner.key().name().equals(key.name()) ? "instead" : "otherwise";
        return CodeBlock.of(
                "$L = $L.$L($L, $N,$W$L)", field(key), scope, method, field(partner.key()), node.field(), keys);
    }

    private CodeBlock read(KeyRead read) {
        KeyModel key = read.key();
        return key.definer() == null
                ? CodeBlock.of("input.$N()", key.name())
                : CodeBlock.of("$L$L", field(key), read.full() ? "" : Code.plainRead(key));
    }

    private CodeBlock field(KeyModel key) {
        return CodeBlock.of("result.$N", plan.accessorOf(key));
    }
}
