/** A large batch against a service with limits. The workflow is {@link dev.stepwell.samples.batch.Geocoding}. */
@NullMarked
package dev.stepwell.samples.batch;

import org.jspecify.annotations.NullMarked;
