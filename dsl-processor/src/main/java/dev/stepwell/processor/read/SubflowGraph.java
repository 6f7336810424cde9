package dev.stepwell.processor.read;

import dev.stepwell.dsl.Subflow;
import dev.stepwell.processor.model.Uses;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Which workflow runs which. It never recurses, so no chain of subflows can overflow the stack. */
final class SubflowGraph {
    private final Map<TypeElement, List<TypeElement>> edges = new HashMap<>();

    /** Returns the workflows with children before their parents, wherever there is no cycle. */
    List<TypeElement> childrenFirst(Set<TypeElement> workflows) {
        List<TypeElement> order = new ArrayList<>();
        Set<TypeElement> entered = new HashSet<>();
        Set<TypeElement> left = new HashSet<>();
        Deque<TypeElement> stack = new ArrayDeque<>(workflows);
        while (!stack.isEmpty()) {
            TypeElement top = stack.getFirst();
            if (entered.add(top)) {
                childrenOf(top).stream()
                        .filter(child -> workflows.contains(child) && !entered.contains(child))
                        .forEach(stack::push);
            } else if (left.add(stack.pop())) {
                order.add(top);
            }
        }
        return order;
    }

    /** Returns the shortest way from {@code parent} through {@code child} back to {@code parent}, or an empty list. */
    List<TypeElement> cycle(TypeElement parent, TypeElement child) {
        Map<TypeElement, TypeElement> reachedFrom = new HashMap<>(Map.of(child, parent));
        Deque<TypeElement> queue = new ArrayDeque<>(List.of(child));
        while (!queue.isEmpty() && !reachedFrom.containsKey(parent)) {
            TypeElement next = queue.remove();
            childrenOf(next).stream()
                    .filter(below -> reachedFrom.putIfAbsent(below, next) == null)
                    .forEach(queue::add);
        }
        Deque<TypeElement> cycle = new ArrayDeque<>();
        for (TypeElement at = reachedFrom.get(parent);
                at != null;
                at = at.equals(parent) ? null : reachedFrom.get(at)) {
            cycle.push(at);
        }
        return cycle.isEmpty()
                ? List.of()
                : Stream.concat(cycle.stream(), Stream.of(parent)).toList();
    }

    private List<TypeElement> childrenOf(TypeElement workflow) {
        return edges.computeIfAbsent(
                workflow,
                absent -> Methods.declaredIn(workflow).stream()
                        .flatMap(method -> Stream.ofNullable(Uses.on(method).find(Subflow.class)))
                        .flatMap(subflow -> Stream.ofNullable(subflow.typed().get("value")))
                        .map(AnnotationValue::getValue)
                        .filter(value -> value instanceof DeclaredType type && type.getKind() == TypeKind.DECLARED)
                        .map(value -> (TypeElement) ((DeclaredType) value).asElement())
                        .toList());
    }
}
