package dev.stepwell.processor.model;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.While;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The Stepwell annotations on one declaration, in the order in which they are written. */
public record Uses(List<Use> all) {
    private static final String PREFIX = Step.class.getPackageName() + ".";

    public static Uses on(Element element) {
        List<Use> uses = new ArrayList<>();
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (mirror.getAnnotationType().asElement() instanceof TypeElement type
                    && type.getQualifiedName().toString().startsWith(PREFIX)) {
                uses.add(Use.of(element, mirror));
            }
        }
        return new Uses(List.copyOf(uses));
    }

    public @Nullable Use find(Class<? extends Annotation> type) {
        for (Use use : all) {
            if (use.is(type)) {
                return use;
            }
        }
        return null;
    }

    /** Returns an annotation that is known to be there. */
    public Use get(Class<? extends Annotation> type) {
        return Objects.requireNonNull(find(type));
    }

    public boolean has(Class<? extends Annotation> type) {
        return find(type) != null;
    }

    /** Returns the loop annotations. A valid step has at most one. */
    public List<Use> loops() {
        return all.stream()
                .filter(use -> use.is(Loop.class) || use.is(While.class) || use.is(Until.class))
                .toList();
    }

    public @Nullable Use loop() {
        List<Use> loops = loops();
        return loops.isEmpty() ? null : loops.get(0);
    }
}
