/**
 * The behaviour that every host must show, one feature to a file, each case beside the workflow that it runs. Hosts
 * extend {@link dev.stepwell.conformance.suite.Conformance}. This is test code, which passes null on purpose.
 */
@NullUnmarked
package dev.stepwell.conformance.suite;

import org.jspecify.annotations.NullUnmarked;
