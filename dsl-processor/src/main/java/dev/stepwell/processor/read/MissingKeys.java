package dev.stepwell.processor.read;

import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Works out what a user meant by a key that one step cannot see. */
final class MissingKeys {
    private final Reading reading;
    private final Scope scope;
    private final ExecutableElement step;

    MissingKeys(Reading reading, Scope scope, ExecutableElement step) {
        this.reading = reading;
        this.scope = scope;
        this.step = step;
    }

    /** Reports the read, unless it follows from another mistake; {@code wanted} is the type that it asks for. */
    void report(String name, Site site, @Nullable TypeMirror wanted) {
        if (!scope.isIncomplete() && !isReportedAsStray(name)) {
            reading.report(explain(name, site, wanted));
        }
    }

    private Problem explain(String name, Site site, @Nullable TypeMirror wanted) {
        if (reading.nodesOnly()) {
            return KeyProblems.untypedRoot(site, name);
        }
        ExecutableElement definer = scope.definerOf(name);
        if (definer != null) {
            return definer.equals(step)
                    ? KeyProblems.ownKey(site, name, step)
                    : KeyProblems.keyBelow(site, name, step, definer);
        }
        Map<String, TypeMirror> available = new LinkedHashMap<>();
        Element likely = null;
        for (KeyModel key : scope.all()) {
            available.put(key.name(), key.returned());
            ExecutableElement method = key.definer();
            if (method != null && method.getSimpleName().contentEquals(name)) {
                return KeyProblems.methodIsNotKey(site, method, key.name());
            }
            if (method != null && method.getSimpleName().contentEquals(key.name()) && isSame(key.returned(), wanted)) {
                likely = method;
            }
        }
        if (isParameterOfHelper(site) && !step.getParameters().isEmpty()) {
            return KeyProblems.unknownInHelper(site, name, step, available);
        }
        Use workflow = reading.annotations.find(Workflow.class);
        if (workflow != null && isSame(workflow.type("input"), wanted)) {
            return KeyProblems.wholeInput(site, name, step, available);
        }
        return namesake(name).isPresent()
                ? KeyProblems.methodIsNotStep(site, name, step, available)
                : KeyProblems.unknownKey(site, name, step, available, likely);
    }

    /** A policy on a method that is no step is an error of its own, unless that method is an undo. */
    private boolean isReportedAsStray(String name) {
        return namesake(name).filter(method -> !Uses.on(method).all().isEmpty()).isPresent()
                && Methods.declaredIn(reading.type).stream()
                        .flatMap(method -> Stream.ofNullable(Uses.on(method).find(Undo.class)))
                        .noneMatch(undo -> undo.text("value").value().equals(name));
    }

    /** Returns a method that would define the key if it were a step. */
    private Optional<ExecutableElement> namesake(String name) {
        return Methods.declaredIn(reading.type).stream()
                .filter(method -> method.getSimpleName().contentEquals(name) && !Methods.isStep(method))
                .findFirst();
    }

    private boolean isParameterOfHelper(Site site) {
        return site.annotation() == null && !step.getParameters().contains(site.element());
    }

    private boolean isSame(TypeMirror type, @Nullable TypeMirror wanted) {
        return wanted != null && reading.types.isSame(type, wanted);
    }
}
