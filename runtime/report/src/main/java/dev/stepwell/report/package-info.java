/** Listeners for people: a {@link dev.stepwell.report.Progress} bar during a run, a {@link dev.stepwell.report.Timeline} after it. */
@NullMarked
package dev.stepwell.report;

import org.jspecify.annotations.NullMarked;
