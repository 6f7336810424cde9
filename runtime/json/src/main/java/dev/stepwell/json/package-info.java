/** How the values of a durable run become text: {@link JsonCodec} by default, or your own {@link ValueCodec}. */
@NullMarked
package dev.stepwell.json;

import org.jspecify.annotations.NullMarked;
