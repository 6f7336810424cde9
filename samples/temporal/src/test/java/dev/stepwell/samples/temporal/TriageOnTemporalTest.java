package dev.stepwell.samples.temporal;

import static com.google.common.truth.Truth.assertThat;

import io.temporal.testing.TestWorkflowEnvironment;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TriageOnTemporalTest {
    @Test
    void theQuickstartsWorkflowGivesTheQuickstartsSummary() throws IOException {
        try (TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance()) {
            assertThat(TriageOnTemporal.triage(temporal.getWorkflowClient())).contains("5 unhappy, 4 neutral, 4 happy");
        }
    }
}
