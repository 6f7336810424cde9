/** A Spring Boot service that pays out batches durably. */
@NullMarked
package dev.stepwell.samples.spring;

import org.jspecify.annotations.NullMarked;
