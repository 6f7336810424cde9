/** Spans and metrics of Stepwell's runs, through {@link dev.stepwell.opentelemetry.OpenTelemetryListener}. */
@NullMarked
package dev.stepwell.opentelemetry;

import org.jspecify.annotations.NullMarked;
