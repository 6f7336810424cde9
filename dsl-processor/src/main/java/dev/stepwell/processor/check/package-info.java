/** The rules that a workflow must keep once its names are resolved. */
@NullMarked
package dev.stepwell.processor.check;

import org.jspecify.annotations.NullMarked;
