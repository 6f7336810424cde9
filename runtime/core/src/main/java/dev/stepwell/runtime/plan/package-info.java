/** A flow's policies once it is built: their overrides, their worst case, their table and their diagram. */
@NullMarked
package dev.stepwell.runtime.plan;

import org.jspecify.annotations.NullMarked;
