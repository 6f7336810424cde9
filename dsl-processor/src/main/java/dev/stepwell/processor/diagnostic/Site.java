package dev.stepwell.processor.diagnostic;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Where something was typed: a declaration, one of its annotations, or one value of that annotation. */
public record Site(
        Element element,
        @Nullable AnnotationMirror annotation,
        @Nullable AnnotationValue value) {
    /** Returns the site of a declaration's name. */
    public static Site of(Element element) {
        return new Site(element, null, null);
    }
}
