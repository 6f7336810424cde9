/** Turns the compiler's mirrors into the model, and notes each name, type or value that makes no sense. */
@NullMarked
package dev.stepwell.processor.read;

import org.jspecify.annotations.NullMarked;
