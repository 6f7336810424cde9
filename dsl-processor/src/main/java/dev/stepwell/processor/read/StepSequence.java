package dev.stepwell.processor.read;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.MethodProblems;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Reads the steps of a class from top to bottom, and adds the key of each to the scope of those below. */
final class StepSequence {
    private final Reading reading;
    private final TypeSystem types;
    private final Methods methods;
    private final Children children;
    private final Scope scope;
    private final List<StepModel> steps = new ArrayList<>();

    StepSequence(Reading reading, Children children, Scope scope) {
        this.reading = reading;
        this.types = reading.types;
        this.methods = new Methods(reading);
        this.children = children;
        this.scope = scope;
    }

    List<StepModel> read() {
        methods.inherited().filter(Methods::isStep).findFirst().ifPresent(step -> {
            reading.report(MethodProblems.inherited(Site.of(reading.type), step));
            scope.markIncomplete();
        });
        List<ExecutableElement> declared = Methods.stepsOf(reading.type);
        declared.forEach(method -> scope.announce(keyOf(method).value(), method));
        declared.forEach(method -> steps.add(reading.nodesOnly() ? readAlone(method) : readNext(method)));
        return List.copyOf(steps);
    }

    private StepModel readAlone(ExecutableElement method) {
        return new StepReader(reading, methods, new Scope(), method).read(validKey(method), null, children);
    }

    private StepModel readNext(ExecutableElement method) {
        Located<String> typed = keyOf(method);
        String name = validKey(method);
        StepModel partner = partnerOf(Uses.on(method).get(Step.class));
        KeyModel taken = scope.find(name);
        boolean sharesKey = partner != null && partner.key().name().equals(name);
        if (sharesKey) {
            scope.handOver(name, method);
        }
        StepModel step = new StepReader(reading, methods, scope, method).read(name, partner, children);
        if (partner != null && sharesKey) {
            scope.define(sharedKey(partner, step));
        } else if (taken != null) {
            reportDuplicate(typed.site(), taken, method);
            scope.define(step.key().asFaulty());
        } else {
            scope.define(step.key());
        }
        if (!name.equals(typed.value())) {
            scope.markIncomplete();
        }
        return step;
    }

    /** Returns the name of a step's key. The method's name takes the place of one that is reported as bad. */
    private String validKey(ExecutableElement method) {
        Located<String> key = keyOf(method);
        if (KeyReader.isName(key.value())) {
            return key.value();
        }
        reading.report(KeyProblems.badName(key.site(), key.value()));
        return method.getSimpleName().toString();
    }

    private void reportDuplicate(Site site, KeyModel taken, ExecutableElement method) {
        // Two methods of one name have been reported as such.
        if (taken.definer() == null || !taken.definer().getSimpleName().contentEquals(method.getSimpleName())) {
            reading.report(KeyProblems.duplicateKey(site, taken.name(), taken.definer()));
        }
    }

    /** Returns the step above if it has the opposite condition and is not the second of a pair itself. */
    private @Nullable StepModel partnerOf(Use step) {
        if (steps.isEmpty()) {
            return null;
        }
        StepModel above = steps.get(steps.size() - 1);
        ControlPolicy control = above.policy().control();
        boolean opposite = control.conditional()
                && Objects.equals(control.when(), step.stringIfSet("unless"))
                && Objects.equals(control.unless(), step.stringIfSet("when"));
        return opposite && !control.otherwise() ? above : null;
    }

    private KeyModel sharedKey(StepModel first, StepModel second) {
        KeyModel key = StepKeys.ofPair(types, first, second);
        KeyModel one = first.key();
        KeyModel other = second.key();
        boolean sameFull = types.isSame(one.full(), other.full());
        if (key.faulty() || (sameFull && one.shape() == other.shape())) {
            return key;
        }
        boolean showFull = types.isSame(types.boxed(one.present()), types.boxed(other.present()));
        reading.report(KeyProblems.pairDiffers(
                Site.of(second.method()),
                key.name(),
                showFull ? one.full() : one.present(),
                showFull ? other.full() : other.present()));
        return key.asFaulty();
    }

    private static Located<String> keyOf(ExecutableElement step) {
        Located<String> named = Uses.on(step).get(Step.class).textIfSet("value");
        return named != null ? named : new Located<>(step.getSimpleName().toString(), Site.of(step));
    }
}
