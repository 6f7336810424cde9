package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.RunOptions;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class OverridesTest {
    private final Translation steps = new Translation(new Recording());

    @Test
    void anOverrideLowersTheWorstCase() {
        var properties = new Properties();
        properties.setProperty("stepwell.Translation.translate.retry.max", "1");
        properties.setProperty("stepwell.Translation.translate.loop.concurrency", "8");
        var options = RunOptions.builder().overrides(properties).build();

        var flow = new TranslationFlow(steps, options);

        assertThat(flow.plan().maxCalls()).isEqualTo(100 * 2);
    }

    @Test
    void theWholeEnvironmentMayBePassed() {
        var environment = new Properties();
        environment.putAll(System.getenv());
        environment.put("STEPWELL_TRANSLATION_TRANSLATE_RETRY_MAX", "0");

        var flow = new TranslationFlow(
                steps, RunOptions.builder().overrides(environment).build());

        assertThat(flow.plan().maxCalls()).isEqualTo(100);
    }
}
