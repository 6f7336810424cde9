/** The quickstart's workflow, unchanged, on Temporal. */
@NullMarked
package dev.stepwell.samples.temporal;

import org.jspecify.annotations.NullMarked;
