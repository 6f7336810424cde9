package dev.stepwell.processor.plan;

import dev.stepwell.processor.model.KeyRead;
import javax.lang.model.type.TypeMirror;

/**
 * One value of a {@link Bundle}.
 *
 * @param read the read that fills it
 */
public record Slot(String name, TypeMirror type, KeyRead read) {}
