package dev.stepwell.runtime.data;

import java.lang.reflect.Type;

/**
 * The declared types of the values that cross the seam for one step; {@code Void} where there is none.
 *
 * @param keys what the step is prepared from
 * @param arguments what each of its calls needs
 * @param item one item of its loop
 * @param value its value, and so its previous value and its helpers' subject
 */
public record SiteTypes(Type keys, Type arguments, Type item, Type value) {}
