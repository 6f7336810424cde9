/** Chooses every name and type of a generated file. */
@NullMarked
package dev.stepwell.processor.plan;

import org.jspecify.annotations.NullMarked;
