package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.stepwell.processor.model.Injected;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.Source;
import dev.stepwell.processor.plan.NodePlan;
import dev.stepwell.processor.plan.Slot;
import java.util.Iterator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** The expressions by which a node's hooks read keys and call the user's methods. */
final class Expressions {
    private final NodePlan node;
    private final ClassName steps;

    Expressions(NodePlan node, ClassName steps) {
        this.node = node;
        this.steps = steps;
    }

    /** Returns what a read gives, inside a hook that takes the keys. */
    CodeBlock fromKeys(KeyRead read) {
        Slot slot = node.keyOf(read);
        CodeBlock value = Code.unpack(node.keys(), slot);
        if (slot.read().full() && !read.full()) {
            value = CodeBlock.of("$L$L", value, Code.plainRead(read.key()));
        }
        for (int i = 0; i < read.path().size(); i++) {
            Element member = read.path().get(i).element();
            value = CodeBlock.of(
                    "$L$Z.$N$L",
                    nonNull(value, read.text(i)),
                    member.getSimpleName(),
                    member instanceof ExecutableElement ? "()" : "");
        }
        return read.canFail() ? convert(value, read.type(), read.wanted(), read.text()) : value;
    }

    /** Returns a call of a step's condition, inside a hook that takes the keys. */
    CodeBlock callWithKeys(Invocation invocation) {
        return call(invocation, invocation.reads().map(this::fromKeys));
    }

    /** Returns a call inside a hook that takes the arguments and the call; a stage is awaited. */
    CodeBlock call(Invocation invocation) {
        CodeBlock call = call(invocation, invocation.arguments().stream().map(this::argument));
        return invocation.async() ? CodeBlock.of("await($L)", call) : call;
    }

    /** Returns a value that a primitive type wants, checked for null and widened, so that it boxes to the right class. */
    static CodeBlock convert(CodeBlock value, TypeMirror type, TypeMirror wanted, String name) {
        if (!wanted.getKind().isPrimitive()) {
            return value;
        }
        CodeBlock checked = type.getKind().isPrimitive() ? value : nonNull(value, name);
        boolean same = TypeNames.boxed(type).withoutAnnotations().equals(TypeNames.boxed(wanted));
        return same ? checked : CodeBlock.of("($T) $L", TypeName.get(wanted), checked);
    }

    private CodeBlock call(Invocation invocation, Stream<CodeBlock> arguments) {
        CodeBlock receiver = invocation.isStatic() ? CodeBlock.of("$T", steps) : CodeBlock.of("steps");
        Iterator<? extends VariableElement> parameters =
                invocation.method().getParameters().iterator();
        UnaryOperator<CodeBlock> cast = argument ->
                CodeBlock.of("($T) $L", TypeName.get(parameters.next().asType()), argument);
        return CodeBlock.of(
                "$L.$N($L)",
                receiver,
                invocation.name(),
                Code.list(invocation.overloaded() ? arguments.map(cast) : arguments));
    }

    private CodeBlock argument(Source source) {
        if (source instanceof KeyRead read) {
            return Code.unpack(node.arguments(), node.argumentOf(read));
        }
        Injected.Kind kind = ((Injected) source).kind();
        CodeBlock value = CodeBlock.of(
                switch (kind) {
                    case ITEM -> "call.item()";
                    case INDEX -> "call.index()";
                    case ATTEMPT -> "call.attempt()";
                    case PREVIOUS -> "call.previous()";
                    case OPTIONAL_PREVIOUS -> "call.optionalPrevious()";
                    case VALUE -> "call.value()";
                    case OPTIONAL_VALUE -> "call.optionalValue()";
                    case ERROR -> "error";
                    case CAUSE -> "cause";
                });
        KeyRead items = node.step().bindings().items();
        String name = kind == Injected.Kind.ITEM && items != null
                ? items.text() + "[]"
                : node.step().key().name();
        return source.unboxes() ? nonNull(value, name) : value;
    }

    private static CodeBlock nonNull(CodeBlock value, String name) {
        return CodeBlock.of("onPath($L, $L)", value, Code.string(name));
    }
}
