/**
 * The values of the annotations as data: their one parser, their worst case and their wording. The processor, generated
 * code and the runtime share it. It is not for hand-written code.
 */
@NullMarked
package dev.stepwell.dsl.internal;

import org.jspecify.annotations.NullMarked;
