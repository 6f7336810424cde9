/** The jobs that every contender is given, and the service that they call. */
@NullMarked
package dev.stepwell.benchmarks.work;

import org.jspecify.annotations.NullMarked;
