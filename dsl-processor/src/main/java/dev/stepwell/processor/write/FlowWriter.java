package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.WorkflowModel;
import dev.stepwell.processor.plan.FlowPlan;
import dev.stepwell.processor.plan.NodePlan;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes the members of a flow class, its nodes aside. */
final class FlowWriter {
    private final FlowPlan plan;
    private final WorkflowModel workflow;
    private final @Nullable KeyModel output;
    private final ClassName name;
    private final ClassName result;
    private final Constructors constructors;

    FlowWriter(FlowPlan plan, ClassName name, ClassName steps) {
        this.plan = plan;
        this.workflow = plan.workflow();
        this.output = workflow.output();
        this.name = name;
        this.result = name.nestedClass(plan.result());
        this.constructors = Constructors.of(steps, plan.children());
    }

    void addTo(TypeSpec.Builder flow) {
        TypeName input = workflow.input() == null ? Api.VOID : TypeNames.of(workflow.input());
        TypeName value = output == null ? Api.VOID : TypeNames.boxed(output.returned());
        flow.addJavadoc(Docs.ofFlow(plan))
                .addAnnotation(SummaryCode.of(workflow.summary()))
                .superclass(ParameterizedTypeName.get(
                        plan.isOfCalls() ? Api.CALL_FLOW : Api.ABSTRACT_FLOW, input, value, result));
        constructors
                .parameters()
                .forEach(parameter ->
                        flow.addField(parameter.type(), parameter.name(), Modifier.PRIVATE, Modifier.FINAL));
        plan.nodes()
                .forEach(node -> flow.addField(
                        name.nestedClass(node.className()), node.field(), Modifier.PRIVATE, Modifier.FINAL));
        flow.addMethods(constructors.write("flow", CodeBlock.of("new $T(options)", Api.WIRING), wire()))
                .addMethods(entries())
                .addMethod((plan.isOfCalls()
                                ? Code.override("runCalls", ClassName.OBJECT)
                                : Code.override("runSteps", result))
                        .addParameter(Api.SCOPE, "run")
                        .addParameter(input, "input")
                        .addCode(plan.stub() ? Code.refusal() : RunStepsWriter.write(plan, name))
                        .build())
                .addMethod(Code.override("output", value)
                        .addParameter(result, "result")
                        .addStatement("return $L", output())
                        .build())
                .addMethod(Code.override("rewire", name)
                        .addParameter(Api.WIRING, "wiring")
                        .addStatement("return new $T($L,$Wwiring)", name, constructors.arguments())
                        .build())
                .addType(ResultWriter.write(plan, result));
    }

    private CodeBlock wire() {
        CodeBlock.Builder body = CodeBlock.builder();
        boolean bounded = workflow.maxCalls() != Long.MAX_VALUE || workflow.deadline() != null;
        CodeBlock bounds = bounded
                ? CodeBlock.of("$L, $L, ", Code.number(workflow.maxCalls()), Code.duration(workflow.deadline()))
                : CodeBlock.of("");
        body.addStatement(
                "super($L, $L, $Lwiring)",
                Code.string(workflow.type().getSimpleName().toString()),
                Code.string(output == null ? "" : output.name()),
                bounds);
        body.addStatement("this.steps = steps");
        plan.children()
                .values()
                .forEach(child ->
                        body.addStatement("this.$1N = $2T.requireNonNull($1N, $3S)", child, Objects.class, child));
        for (NodePlan node : plan.nodes()) {
            String child = node.step().child() == null ? "" : node.child() + ", ";
            body.addStatement(
                    "this.$N = new $T(steps, $Lwiring)", node.field(), name.nestedClass(node.className()), child);
        }
        return body.addStatement(
                        "register($L)", Code.names(plan.nodes().stream().map(NodePlan::field)))
                .build();
    }

    private List<MethodSpec> entries() {
        TypeName returned = output == null ? TypeName.VOID : TypeNames.returned(output);
        String given = output == null || output.isVoid() ? null : output.name();
        CodeBlock runs = CodeBlock.of(
                "Runs the steps$L.\n\n@throws $T if the run fails or is cancelled\n",
                given == null ? "" : " and returns {@code " + given + "}",
                Api.FLOW_EXCEPTION);
        return Stream.of(
                        entry(
                                "run",
                                returned,
                                List.of(Api.FLOW_EXCEPTION),
                                runs,
                                (given == null ? "" : "return ") + "outputOrThrow(execute($L))"),
                        entry(
                                "tryRun",
                                result,
                                List.of(),
                                CodeBlock.of("Runs the steps and returns how each one ended, even after a failure.\n"),
                                "return execute($L)"),
                        entry(
                                "start",
                                ParameterizedTypeName.get(Api.RUN_HANDLE, result),
                                List.of(),
                                CodeBlock.of("Starts a run on another thread.\n"),
                                "return launch($L)"))
                .flatMap(List::stream)
                .toList();
    }

    /** Returns a way to run the flow, without and with a run id. */
    private List<MethodSpec> entry(
            String method, TypeName returns, List<TypeName> thrown, CodeBlock doc, String statement) {
        TypeMirror type = workflow.input();
        List<ParameterSpec> input = type == null
                ? List.of()
                : List.of(ParameterSpec.builder(TypeNames.of(type), "input").build());
        String argument = type == null ? "null" : "requireInput(input)";
        Supplier<MethodSpec.Builder> start = () -> MethodSpec.methodBuilder(method)
                .addModifiers(Modifier.PUBLIC)
                .returns(returns)
                .addExceptions(thrown);
        return List.of(
                start.get()
                        .addJavadoc(doc)
                        .addParameters(input)
                        .addStatement(statement, argument)
                        .build(),
                start.get()
                        .addJavadoc("Does the same under a run id of your choice.\n")
                        .addParameter(String.class, "runId")
                        .addParameters(input)
                        .addStatement(statement, "runId, " + argument)
                        .build());
    }

    private CodeBlock output() {
        if (output == null || output.isVoid() || plan.stub()) {
            return Code.NULL;
        }
        return CodeBlock.of(
                "result.$N$L",
                plan.accessorOf(output),
                (output.partialBy() != null || plan.isPlain(output)) ? "" : Code.plainRead(output));
    }
}
