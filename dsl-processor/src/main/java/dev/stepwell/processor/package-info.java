/** The annotation processor. {@link dev.stepwell.processor.Pipeline} shows its stages: read, check, plan and write. */
@NullMarked
package dev.stepwell.processor;

import org.jspecify.annotations.NullMarked;
