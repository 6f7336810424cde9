package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunOptions;
import org.junit.jupiter.api.Test;

/** A listener for setbacks. {@link Differential} checks that it hears of all of them. */
class SetbackTest extends LocalCases {
    @Test
    void itHearsOfNothingElse() {
        Events events = new Events();
        service.failFirst(1, "b");
        RunOptions wary = options.listener(FlowListener.ofSetbacks(events::on)).build();

        new RetryCases_PerItemFlow(new RetryCases.PerItem(service), wary).run(Items.of("a", "b", "c"));
        new UntilCases_PollingFlow(new UntilCases.Polling(service), wary).run(new UntilCases.Job(3));

        assertThat(events.all())
                .containsExactly("AttemptEnded done[1]#1 FAILED", "Waiting done[1]#1 RETRY PT1S")
                .inOrder();
    }
}
