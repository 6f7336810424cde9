/** What a host implements to run the behaviour suite, which is {@code dev.stepwell.conformance.suite.Conformance}. */
@NullMarked
package dev.stepwell.conformance;

import org.jspecify.annotations.NullMarked;
