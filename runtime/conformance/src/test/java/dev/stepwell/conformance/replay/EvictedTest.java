package dev.stepwell.conformance.replay;

import dev.stepwell.conformance.Harness;
import dev.stepwell.conformance.suite.Conformance;

class EvictedTest extends Conformance {
    @Override
    protected Harness newHarness() {
        return ReplayingHarness.evicting();
    }
}
