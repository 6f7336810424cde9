/** An order that is undone when it fails. The workflow is {@link dev.stepwell.samples.order.Checkout}. */
@NullMarked
package dev.stepwell.samples.order;

import org.jspecify.annotations.NullMarked;
