package dev.stepwell.conformance.suite;

import dev.stepwell.conformance.Harness;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * The whole suite. A host runs it with one test class:
 *
 * <pre>{@code
 * class InProcessTest extends Conformance {
 *     protected Harness newHarness() {
 *         return new LocalHarness();
 *     }
 * }
 * }</pre>
 */
public abstract class Conformance {
    @RegisterExtension
    final BeforeEachCallback attach = context -> {
        if (context.getRequiredTestInstance() instanceof Cases cases) {
            cases.attach(newHarness());
        }
    };

    /** Returns the harness for one case. */
    protected abstract Harness newHarness() throws Exception;

    @Nested
    class Keys extends KeyCases {}

    @Nested
    class PlainKeys extends PlainKeyCases {}

    @Nested
    class Loops extends LoopCases {}

    @Nested
    class ItemSources extends ItemSourceCases {}

    @Nested
    class Tolerance extends ToleranceCases {}

    @Nested
    class UntilLoops extends UntilCases {}

    @Nested
    class WhileLoops extends WhileCases {}

    @Nested
    class Retries extends RetryCases {}

    @Nested
    class RetryFilters extends RetryFilterCases {}

    @Nested
    class Backoffs extends BackoffCases {}

    @Nested
    class RetryLimits extends RetryLimitCases {}

    @Nested
    class Attempts extends AttemptCases {}

    @Nested
    class Failures extends FailureCases {}

    @Nested
    class Helpers extends HelperCases {}

    @Nested
    class Subflows extends SubflowCases {}

    @Nested
    class Branches extends BranchCases {}

    @Nested
    class OptionalAndAlways extends OptionalAndAlwaysCases {}

    @Nested
    class Concurrency extends ConcurrencyCases {}

    @Nested
    class Timeouts extends TimeoutCases {}

    @Nested
    class Async extends AsyncCases {}

    @Nested
    class Stopping extends StoppingCases {}

    @Nested
    class Deadlines extends DeadlineCases {}

    @Nested
    class Fallbacks extends FallbackCases {}

    @Nested
    class RateLimits extends RateLimitCases {}

    @Nested
    class Breakers extends BreakerCases {}

    @Nested
    class Undos extends UndoCases {}

    @Nested
    class SubflowUndos extends SubflowUndoCases {}

    @Nested
    class Precedence extends PrecedenceCases {}

    @Nested
    class Listeners extends ListenerCases {}

    @Nested
    class Overrides extends OverrideCases {}
}
