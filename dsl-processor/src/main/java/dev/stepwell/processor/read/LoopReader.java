package dev.stepwell.processor.read;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.While;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import java.util.Collection;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads what a step's loop takes: its items and the value to start from. A step without a loop takes neither. */
final class LoopReader {
    private final Reading reading;
    private final TypeSystem types;
    private final KeyReader keys;
    private final ExecutableElement method;
    private final @Nullable Use loop;
    private final @Nullable Use overItems;
    private final @Nullable VariableElement parameter;

    LoopReader(Reading reading, KeyReader keys, ExecutableElement method, @Nullable Use loop) {
        this.reading = reading;
        this.types = reading.types;
        this.keys = keys;
        this.method = method;
        this.loop = loop;
        this.overItems = loop != null && loop.is(Loop.class) ? loop : null;
        this.parameter = overItems == null ? null : findItemParameter(types, keys, method);
    }

    /** Returns the parameter that receives the item. */
    @Nullable
    VariableElement itemParameter() {
        return parameter;
    }

    @Nullable
    KeyRead readItems() {
        if (overItems == null) {
            return null;
        }
        Located<String> path = overItems.text("items");
        if (parameter == null) {
            reading.report(PolicyProblems.missingItem(method, path.value()));
        } else if (!parameter.equals(method.getParameters().get(0))) {
            reading.report(PolicyProblems.itemNotFirst(parameter));
        }
        return keys.forItems(path, types.of(Collection.class, types.types().getWildcardType(parameterType(), null)));
    }

    /** Returns the type of one item, or null if a mistake leaves it in doubt. */
    @Nullable
    TypeMirror itemOf(KeyRead items) {
        if (items.key().faulty()) {
            return null;
        }
        TypeMirror item = types.itemOf(items.type());
        if (item == null) {
            reading.report(PolicyProblems.notIterable(items.site(), items.text(), items.type()));
        }
        return item;
    }

    /** Returns the type by which results list their items: the items' own, if it can be written down. */
    TypeMirror listedItem(@Nullable TypeMirror item) {
        TypeMirror listed = item != null && types.isDenotable(item) && !types.isSame(types.boxed(item), parameterType())
                ? types.bare(types.boxed(item))
                : parameterType();
        return reading.nameable(listed, Site.of(method));
    }

    @Nullable
    KeyRead readFrom(StepTypes step) {
        Located<String> from = loop == null ? null : loop.textIfSet("from");
        if (from == null) {
            if (loop != null && loop.is(While.class) && step.hasValue() && !step.valueInDoubt()) {
                reading.report(PolicyProblems.fromMissing(loop.site(), method));
            }
            return null;
        }
        if (!step.hasValue()) {
            reading.report(PolicyProblems.fromOnVoid(from.site(), method));
            return null;
        }
        return keys.forFrom(from, step.value());
    }

    private TypeMirror parameterType() {
        return parameter == null ? types.of(Object.class) : types.boxed(parameter.asType());
    }

    /** Returns the first parameter, or else the one that was meant to be first: it has no marker and names no key. */
    private static @Nullable VariableElement findItemParameter(
            TypeSystem types, KeyReader keys, ExecutableElement method) {
        VariableElement first = ParameterBinder.leading(types, method);
        return first != null
                ? first
                : method.getParameters().stream()
                        .filter(other -> !ParameterBinder.isMarked(types, other)
                                && !keys.isAvailable(other.getSimpleName().toString()))
                        .findFirst()
                        .orElse(null);
    }
}
