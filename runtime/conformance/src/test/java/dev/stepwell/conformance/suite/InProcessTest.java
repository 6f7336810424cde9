package dev.stepwell.conformance.suite;

import dev.stepwell.conformance.Harness;
import dev.stepwell.conformance.LocalHarness;

class InProcessTest extends Conformance {
    @Override
    protected Harness newHarness() {
        return new LocalHarness();
    }
}
