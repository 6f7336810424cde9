package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.conformance.replay.ReplayingHarness;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunInfo;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A step that absorbs failures logs one warning, which holds no item or value. */
class LoggingTest extends LocalCases {
    private final Warnings log = new Warnings();

    @AfterEach
    void stopListening() {
        log.close();
    }

    private void assertOneWarningAbout(String step) {
        assertThat(log.printed()).hasSize(1);
        assertThat(log.printed().get(0)).contains(step);
        assertThat(log.printed().get(0)).ignoringCase().doesNotContain("secret");
    }

    @Test
    void toleratedFailures() {
        service.fail("secret");

        flow(ToleranceCases_AllFlow::new, new ToleranceCases.All(service)).run(Items.of("secret", "secret", "a"));

        assertOneWarningAbout("All.done");
    }

    @Test
    void anOptionalStepThatFails() {
        service.raise("a", new IOException("secret"));

        flow(RunTest_MaybeFlow::new, new RunTest.Maybe(service)).run();

        assertOneWarningAbout("Maybe.answer");
    }

    @Test
    void fallbacksInALoop() {
        service.fail("secret");

        flow(FallbackCases_LoopedFlow::new, new FallbackCases.Looped(service)).run(Items.of("secret", "secret"));

        assertOneWarningAbout("Looped.done");
    }

    @Test
    void aFallbackOfOneCall() {
        service.fail("live");

        flow(FallbackCases_SingleFlow::new, new FallbackCases.Single(service)).run();

        assertOneWarningAbout("Single.price");
    }

    @Test
    void aPollThatGoesOnAtItsMax() {
        flow(UntilCases_PatientFlow::new, new UntilCases.Patient()).run();

        assertOneWarningAbout("Patient.polls");
    }

    @Test
    void neitherARetryNorAFailureThatIsReportedIsLogged() {
        service.failFirst(1, "a");
        service.fail("b");
        var flow = flow(RetryCases_PerItemFlow::new, new RetryCases.PerItem(service));

        flow.run(Items.of("a"));
        flow.run(Items.of("b"));

        assertThat(log.printed()).isEmpty();
    }

    @Test
    void theWarningSaysHowManyAndWhichFirst() {
        service.fail("b", "c");

        flow(ToleranceCases_AllFlow::new, new ToleranceCases.All(service)).run(Items.of("a", "b", "c"));
        flow(FallbackCases_LoopedFlow::new, new FallbackCases.Looped(service)).run(Items.of("b", "c"));
        flow(UntilCases_PatientFlow::new, new UntilCases.Patient()).run();

        assertThat(log.printed().get(0))
                .contains("done tolerated 2 failed items (first at index 1: java.io.IOException)");
        assertThat(log.printed().get(1)).contains("done fell back 2 times (first at index 0: java.io.IOException)");
        assertThat(log.printed().get(2)).contains("polls reached its max");
    }

    @Test
    void anUndoThatFails() {
        service.fail("ship");
        service.raise("release SECRETsecret0", new IOException("secret"));

        flow(UndoCases_OrderFlow::new, new UndoCases.Order(service)).run(Items.of("secret"));

        assertOneWarningAbout("Order.release");
    }

    @Test
    void anAlwaysStepsFailureBehindAnEarlierOne() {
        service.fail("work", "close");

        flow(OptionalAndAlwaysCases_TidyFlow::new, new OptionalAndAlwaysCases.Tidy(service))
                .run();

        assertOneWarningAbout("Tidy.close");
    }

    @Test
    void aListenerThatThrows() {
        options.listener(event -> {
            if (event instanceof FlowEvent.RunEnded) {
                throw new IllegalStateException("secret");
            }
        });

        flow(RunTest_MaybeFlow::new, new RunTest.Maybe(service)).run();

        assertOneWarningAbout("IllegalStateException");
    }

    @Test
    void aListenersContextThatFailsToOpenOrClose() {
        service.failFirst(1, "a");
        options.listener(new FlowListener() {
            @Override
            public void on(FlowEvent event) {}

            @Override
            public AutoCloseable enter(RunInfo run, CallPath path) {
                if (path.attempt() == 1) {
                    throw new IllegalStateException();
                }
                return () -> {
                    throw new IOException();
                };
            }
        });

        assertThat(flow(RetryCases_TwiceFlow::new, new RetryCases.Twice(service))
                        .run()
                        .succeeded())
                .isTrue();
        assertThat(log.printed()).hasSize(2);
    }

    @Test
    void aStreamThatThrowsFromBeingClosed() {
        service.fail("check");
        Stream<String> stream = Stream.of("a").onClose(() -> {
            throw new IllegalStateException("secret");
        });

        new RunTest_OpeningFlow(new RunTest.Opening(service, stream)).tryRun();

        assertOneWarningAbout("closing a stream of Opening threw java.lang.IllegalStateException");
    }

    @Test
    void anOptionalStepsConditionThatThrowsIsLoggedOnceThoughTheRunIsReplayed() {
        attach(ReplayingHarness.inOnePass());
        service.fail("test");

        flow(BranchCases_TwoKeysFlow::new, new BranchCases.TwoKeys(service)).run(new BranchCases.Flag(false));

        assertOneWarningAbout("TwoKeys.first");
    }
}
