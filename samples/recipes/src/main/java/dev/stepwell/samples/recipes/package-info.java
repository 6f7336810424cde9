/** Small workflows that each show one thing. The manual quotes them, and their tests show how they behave. */
@NullMarked
package dev.stepwell.samples.recipes;

import org.jspecify.annotations.NullMarked;
