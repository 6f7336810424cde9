package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.processor.model.Child;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.plan.Bundle;
import dev.stepwell.processor.plan.NodePlan;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class of one step. */
final class NodeWriter {
    private final NodePlan node;
    private final StepModel step;
    private final KeyModel key;
    private final ClassName name;
    private final ClassName steps;

    NodeWriter(NodePlan node, ClassName outer, ClassName steps) {
        this.node = node;
        this.step = node.step();
        this.key = step.key();
        this.name = outer.nestedClass(node.className());
        this.steps = steps;
    }

    TypeSpec write(boolean stub) {
        HookWriter hooks = new HookWriter(node, name, steps);
        return TypeSpec.classBuilder(name)
                .addJavadoc(Docs.ofNode(step, steps))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(superclass())
                .addField(
                        FieldSpec.builder(StepPolicy.class, "POLICY", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                                .initializer(PolicyCode.of(step))
                                .build())
                .addFields(
                        step.bindings().needsInstance()
                                ? List.of(FieldSpec.builder(steps, "steps", Modifier.PRIVATE, Modifier.FINAL)
                                        .build())
                                : List.of())
                .addMethods(constructors())
                .addMethod(run())
                .addMethod(entry("tryRun", TypeNames.of(key.full()))
                        .addJavadoc("Runs this step alone, and returns how it ended.\n")
                        .addStatement("return tryAlone($L)", keys())
                        .build())
                .addMethods(stub ? hooks.stubs() : hooks.hooks())
                .addTypes(Stream.of(node.keys(), node.arguments())
                        .distinct()
                        .filter(Bundle::isRecord)
                        .map(NodeWriter::record)
                        .toList())
                .build();
    }

    private TypeName superclass() {
        TypeName keys = TypeNames.of(node.keys(), name);
        TypeName arguments = TypeNames.of(node.arguments(), name);
        TypeName value = TypeNames.boxed(step.value());
        return switch (key.shape()) {
            case LOOP -> ParameterizedTypeName.get(Api.LOOP_NODE, keys, arguments, TypeNames.of(step.item()), value);
            case REPEAT, COLLECT -> ParameterizedTypeName.get(Api.REPEAT_NODE, keys, arguments, value);
            case INPUT, CALL -> ParameterizedTypeName.get(Api.CALL_NODE, keys, arguments, value);
        };
    }

    private List<MethodSpec> constructors() {
        Child child = step.child();
        CodeBlock.Builder body =
                CodeBlock.builder().addStatement("super(POLICY, wiring$L)", child == null ? "" : ", " + node.child());
        if (step.bindings().needsInstance()) {
            body.addStatement("this.steps = $T.requireNonNull(steps, $S)", Objects.class, "steps");
        }
        return Constructors.of(steps, child == null ? Map.of() : Map.of(child.type(), node.child()))
                .write("node", CodeBlock.of("$T.forNode(options)", Api.WIRING), body.build());
    }

    private MethodSpec run() {
        boolean direct = key.shape() == KeyModel.Shape.CALL && key.absentBy() == null;
        String read = direct || key.isVoid() || key.partialBy() != null ? "" : Code.plainRead(key);
        return entry("run", TypeNames.returned(key))
                .addException(Api.FLOW_EXCEPTION)
                .addJavadoc(
                        "Runs this step alone.\n\n@throws $T if it $L\n",
                        Api.FLOW_EXCEPTION,
                        step.policy().control().optional() ? "is cancelled" : "fails or is cancelled")
                .addStatement(
                        "$L$L($L)$L", key.isVoid() ? "" : "return ", direct ? "valueAlone" : "runAlone", keys(), read)
                .build();
    }

    private MethodSpec.Builder entry(String method, TypeName returns) {
        return MethodSpec.methodBuilder(method)
                .addModifiers(Modifier.PUBLIC)
                .returns(returns)
                .addParameters(parameters(node.keys()));
    }

    private CodeBlock keys() {
        return Code.pack(node.keys(), name, slot -> CodeBlock.of("$N", slot.name()));
    }

    private static TypeSpec record(Bundle bundle) {
        return TypeSpec.recordBuilder(bundle.record())
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameters(parameters(bundle))
                        .build())
                .build();
    }

    private static List<ParameterSpec> parameters(Bundle bundle) {
        return bundle.slots().values().stream()
                .map(slot -> ParameterSpec.builder(TypeNames.of(slot.type()), slot.name())
                        .build())
                .toList();
    }
}
