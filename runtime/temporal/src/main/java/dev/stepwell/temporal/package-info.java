/** Runs generated flows on Temporal. Start from {@link dev.stepwell.temporal.TemporalHost}. */
@NullMarked
package dev.stepwell.temporal;

import org.jspecify.annotations.NullMarked;
