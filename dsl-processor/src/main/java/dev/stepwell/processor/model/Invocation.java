package dev.stepwell.processor.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/**
 * A call of a step's method or of a helper.
 *
 * @param async whether the method returns a {@code CompletionStage}
 * @param result what it returns, or what its stage completes with; {@code Void} for nothing
 * @param overloaded whether the class inherits another method that arguments of other than the exact types could select
 */
public record Invocation(
        ExecutableElement method, List<Source> arguments, boolean async, TypeMirror result, boolean overloaded) {
    public String name() {
        return method.getSimpleName().toString();
    }

    public boolean isStatic() {
        return method.getModifiers().contains(Modifier.STATIC);
    }

    public boolean givesNothing() {
        return TypeSystem.isNamed(result, Void.class.getName());
    }

    public boolean takes(Injected.Kind kind) {
        return arguments.stream().anyMatch(source -> source instanceof Injected injected && injected.kind() == kind);
    }

    public boolean takesPrevious() {
        return takes(Injected.Kind.PREVIOUS) || takes(Injected.Kind.OPTIONAL_PREVIOUS);
    }

    public Stream<KeyRead> reads() {
        return arguments.stream().filter(KeyRead.class::isInstance).map(KeyRead.class::cast);
    }
}
