/**
 * Loop, retry and guard logic, written once. Only generated code and hosts use it; it is not for hand-written code.
 *
 * <p>A step goes from {@code Scope} through {@code StepRun}, {@code Iterations} and {@code Attempts} to the
 * {@code Host}. On the other side of that seam, {@code Performer} calls the user's method and {@code Judge} turns what
 * happened into a verdict.
 */
@NullMarked
package dev.stepwell.runtime.engine;

import org.jspecify.annotations.NullMarked;
