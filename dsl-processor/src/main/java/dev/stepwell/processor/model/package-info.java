/** A workflow as immutable values, with every name resolved. It lives for one round of processing. */
@NullMarked
package dev.stepwell.processor.model;

import org.jspecify.annotations.NullMarked;
