package dev.stepwell.temporal;

import dev.stepwell.conformance.Harness;
import dev.stepwell.conformance.suite.Conformance;

/** The shared behaviour suite, on the SDK's in-process server. */
class ConformanceTest extends Conformance {
    @Override
    protected Harness newHarness() {
        return new TemporalHarness();
    }
}
