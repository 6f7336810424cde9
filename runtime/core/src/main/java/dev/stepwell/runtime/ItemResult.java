package dev.stepwell.runtime;

import org.jspecify.annotations.Nullable;

/**
 * How one item of a loop ended.
 *
 * @param <I> the item
 * @param <R> its value
 */
public interface ItemResult<I extends @Nullable Object, R extends @Nullable Object> extends Outcome<R> {
    /** Returns the item's position, from 0. */
    int index();

    /** Returns the item. */
    I item();
}
