package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.plan.FlowPlan;
import dev.stepwell.processor.plan.NodePlan;
import java.util.List;
import java.util.stream.IntStream;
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
        List<NodePlan> nodes = plan.nodes();
        for (int first = 0, end = 1; first < nodes.size(); first = end++) {
            String group = control(first).parallel();
            while (group != null
                    && end < nodes.size()
                    && group.equals(control(end).parallel())) {
                end++;
            }
            stage(first, end);
        }
        return code.addStatement("return result").build();
    }

    /** Writes one step, or the steps of one parallel group. */
    private void stage(int first, int end) {
        boolean guarded = !control(first).always();
        if (guarded) {
            code.beginControlFlow("if (run.goesOn())");
        }
        if (end - first == 1) {
            code.addStatement("$L", assignment("run", first));
        } else {
            Stream<CodeBlock> branches =
                    IntStream.range(first, end).mapToObj(i -> CodeBlock.of("branch -> $L", assignment("branch", i)));
            code.addStatement("run.together(\n$L)", branches.collect(CodeBlock.joining(",\n")));
        }
        plan.nodes().subList(first, end).stream()
                .map(node -> node.step().key())
                .filter(key -> plan.streams().containsKey(key.name()))
                .forEach(key -> code.addStatement("run.closeAtEnd($L)", field(key)));
        if (guarded) {
            code.endControlFlow();
        }
    }

    private CodeBlock assignment(String scope, int index) {
        NodePlan node = plan.nodes().get(index);
        KeyModel key = node.step().key();
        CodeBlock keys = Code.pack(node.keys(), flow.nestedClass(node.className()), slot -> read(slot.read()));
        if (!control(index).otherwise()) {
            return CodeBlock.of("$L = $L.step($N,$W$L)", field(key), scope, node.field(), keys);
        }
        KeyModel above = plan.nodes().get(index - 1).step().key();
        String method = above.name().equals(key.name()) ? "instead" : "otherwise";
        return CodeBlock.of("$L = $L.$L($L, $N,$W$L)", field(key), scope, method, field(above), node.field(), keys);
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

    private ControlPolicy control(int index) {
        return plan.nodes().get(index).step().policy().control();
    }
}
