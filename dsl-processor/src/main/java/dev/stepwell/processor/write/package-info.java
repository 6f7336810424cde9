/** Turns a plan into Java source. It decides nothing. */
@NullMarked
package dev.stepwell.processor.write;

import org.jspecify.annotations.NullMarked;
