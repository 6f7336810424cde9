package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.stepwell.processor.model.Bindings;
import dev.stepwell.processor.model.Child;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.Injected;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.Role;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.plan.NodePlan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** Writes the methods through which the engine reaches the user's code for one step. */
final class HookWriter {
    private static final TypeName HINT = ParameterizedTypeName.get(Optional.class, Duration.class);

    private final NodePlan node;
    private final StepModel step;
    private final ClassName name;
    private final Expressions expressions;
    private final TypeName value;

    HookWriter(NodePlan node, ClassName name, ClassName steps) {
        this.node = node;
        this.step = node.step();
        this.name = name;
        this.expressions = new Expressions(node, steps);
        this.value = TypeNames.boxed(step.value());
    }

    /** Returns the one hook that a node must have, with no use of the user's code. */
    List<MethodSpec> stubs() {
        return List.of(withCall(Code.override("call", ClassName.OBJECT))
                .addCode(Code.refusal())
                .build());
    }

    /** Returns the hooks in the order in which the engine calls them. */
    List<MethodSpec> hooks() {
        List<MethodSpec> hooks = new ArrayList<>();
        Bindings bindings = step.bindings();
        Invocation condition = bindings.helpers().get(Role.CONDITION);
        if (condition != null) {
            Stream<Element> members = Stream.concat(Stream.of(condition.method()), members(condition.reads()));
            hooks.add(withKeys("condition", TypeName.BOOLEAN, expressions.callWithKeys(condition), members));
        }
        if (bindings.items() != null) {
            hooks.add(reading("items", ClassName.OBJECT, bindings.items()));
        }
        if (bindings.from() != null) {
            hooks.add(reading("from", value, bindings.from()));
        }
        if (!node.arguments().equals(node.keys())) {
            CodeBlock arguments = Code.pack(node.arguments(), name, slot -> expressions.fromKeys(slot.read()));
            hooks.add(withKeys(
                    "arguments",
                    TypeNames.of(node.arguments(), name),
                    arguments,
                    members(bindings.readsOfCalls().stream())));
        }
        hooks.add(call(bindings.call()));
        if (step.policy().loop() != null) {
            hooks.add(callEach());
            if (step.child() != null) {
                hooks.add(childInput(bindings.call()));
            }
        }
        bindings.helpers().forEach((role, helper) -> helper(role, helper).ifPresent(hooks::add));
        if (step.policy().loop() != null && step.policy().undo() != null) {
            hooks.add(inlining("undoEach", "the undo", CodeBlock.of("undoInTurn(")));
        }
        return hooks;
    }

    private MethodSpec reading(String hook, TypeName returns, KeyRead read) {
        return withKeys(hook, returns, expressions.fromKeys(read), members(Stream.of(read)));
    }

    private MethodSpec withKeys(String hook, TypeName returns, CodeBlock result, Stream<Element> called) {
        return Code.override(hook, returns)
                .addParameter(TypeNames.of(node.keys(), name), node.keys().variable())
                .addExceptions(exceptions(called.anyMatch(HookWriter::throwsAny)))
                .addStatement("return $L", result)
                .build();
    }

    private MethodSpec call(Invocation call) {
        return withCall(Code.override("call", ClassName.OBJECT))
                .beginControlFlow("try")
                .addCode(calling(call))
                .nextControlFlow("catch ($T e)", Exception.class)
                .addStatement("return failed(e)")
                .endControlFlow()
                .build();
    }

    private MethodSpec callEach() {
        Child child = step.child();
        if (child == null) {
            return inlining("callEach", "this step", CodeBlock.of("eachInTurn("));
        }
        ClassName flow = TypeNames.of(GeneratedName.ofFlow(child.type()));
        return inlining("callEach", "this step and its child", CodeBlock.of("eachThrough($T.class, ", flow));
    }

    /** Returns a hook that only hands its parameters on, to a call that starts with {@code opening}. */
    private MethodSpec inlining(String hook, String inlined, CodeBlock opening) {
        return withCall(Code.override(hook, ClassName.OBJECT))
                .addComment("Lets the JIT compiler inline $L into the loop.", inlined)
                .addStatement("return $L$N, call)", opening, node.arguments().variable())
                .build();
    }

    private MethodSpec childInput(Invocation call) {
        MethodSpec.Builder hook = Code.override("childInput", ClassName.OBJECT)
                .addComment("With no catch here, the JIT compiler can do without the input.");
        return invoking(call, hook, calling(call));
    }

    /** Calls the step's own method, and lets no value out that the flow's body would trip over. */
    private CodeBlock calling(Invocation call) {
        CodeBlock given = expressions.call(call);
        if (call.givesNothing()) {
            return returning(call, given);
        }
        CodeBlock.Builder body = CodeBlock.builder();
        if (call.async()) {
            // An assignment checks the value's type, which neither a stage nor a return of Object does.
            body.addStatement("var awaited = $L", given);
            given = CodeBlock.of("awaited");
        }
        return body.addStatement(step.child() == null ? "return $L" : "return asInput($L)", given)
                .build();
    }

    private Optional<MethodSpec> helper(Role role, Invocation helper) {
        MethodSpec.Builder hook = switch (role) {
            case CONDITION -> null;
            case TEST -> Code.override("test", TypeName.BOOLEAN);
            case RETRY_WHEN -> onError("retryWhen", TypeName.BOOLEAN);
            case REJECTS -> Code.override("rejects", TypeName.BOOLEAN);
            case RETRY_AFTER -> onError("retryAfter", HINT);
            case RETRY_AFTER_VALUE -> Code.override("retryAfterValue", HINT);
            case FALLBACK -> onError("fallback", value);
            case UNDO -> Code.override("undo", TypeName.VOID);
            case RETRY_UNDO_WHEN -> onError("retryUndoWhen", TypeName.BOOLEAN);
            case RETRY_UNDO_AFTER -> onError("retryUndoAfter", HINT);
        };
        return Optional.ofNullable(hook).map(builder -> invoking(helper, builder, body(role, helper)));
    }

    private MethodSpec invoking(Invocation invocation, MethodSpec.Builder hook, CodeBlock body) {
        return withCall(hook)
                .addExceptions(exceptions(invocation.async() || throwsAny(invocation.method())))
                .addCode(body)
                .build();
    }

    private CodeBlock body(Role role, Invocation helper) {
        CodeBlock call = expressions.call(helper);
        CodeBlock.Builder body = CodeBlock.builder();
        if (role == Role.UNDO) {
            return body.addStatement("$L", call).build();
        }
        if (role == Role.FALLBACK) {
            return returning(
                    helper,
                    Expressions.convert(
                            call, helper.result(), step.value(), step.key().name()));
        }
        if (!helper.takes(Injected.Kind.CAUSE)) {
            return returning(helper, call);
        }
        TypeName cause = TypeName.get(helper.arguments().get(0).type());
        body.addStatement("$1T cause = causeOf(error, $1T.class)", cause);
        return role == Role.RETRY_WHEN || role == Role.RETRY_UNDO_WHEN
                ? body.addStatement("return cause != null && $L", call).build()
                : body.addStatement("return cause == null ? $T.empty() : $L", Optional.class, call)
                        .build();
    }

    private static CodeBlock returning(Invocation invocation, CodeBlock call) {
        return invocation.method().getReturnType().getKind() == TypeKind.VOID
                ? CodeBlock.builder()
                        .addStatement("$L", call)
                        .addStatement("return null")
                        .build()
                : CodeBlock.builder().addStatement("return $L", call).build();
    }

    private static MethodSpec.Builder onError(String hook, TypeName returns) {
        return Code.override(hook, returns).addParameter(Exception.class, "error");
    }

    private MethodSpec.Builder withCall(MethodSpec.Builder hook) {
        return hook.addParameter(
                        TypeNames.of(node.arguments(), name), node.arguments().variable())
                .addParameter(ParameterizedTypeName.get(Api.CALL, TypeNames.of(step.item()), value), "call");
    }

    private static Stream<Element> members(Stream<KeyRead> reads) {
        return reads.flatMap(read -> read.path().stream()).map(KeyRead.Member::element);
    }

    private static boolean throwsAny(Element member) {
        return member instanceof ExecutableElement method
                && !method.getThrownTypes().isEmpty();
    }

    private static List<TypeName> exceptions(boolean any) {
        return any ? List.of(ClassName.get(Exception.class)) : List.of();
    }
}
