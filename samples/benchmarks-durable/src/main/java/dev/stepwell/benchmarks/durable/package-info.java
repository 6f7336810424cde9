/** The journal beside DBOS and beside the least that a durable call can cost. */
@NullMarked
package dev.stepwell.benchmarks.durable;

import org.jspecify.annotations.NullMarked;
