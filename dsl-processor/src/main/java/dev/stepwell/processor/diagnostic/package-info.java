/** Everything that the processor can say to a user, and the one place where it is said. */
@NullMarked
package dev.stepwell.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
