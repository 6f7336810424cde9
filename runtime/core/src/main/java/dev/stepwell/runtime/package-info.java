/** What hand-written code uses of the runtime: options, results, failures, events and clocks. */
@NullMarked
package dev.stepwell.runtime;

import org.jspecify.annotations.NullMarked;
