package dev.stepwell.samples.spring;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.Plan;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.core.NestedRuntimeException;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class OverridesTest {
    @TempDir
    Path folder;

    @Test
    void anEnvironmentVariableBeatsTheYamlFile() {
        assertThat(planWith("STEPWELL_PAYOUTS_PAY_RETRY_MAX", "1").maxCalls()).isEqualTo(2001);
    }

    @Test
    void aMisspeltKeyStopsTheApplicationFromStarting() {
        var refusal =
                assertThrows(NestedRuntimeException.class, () -> planWith("STEPWELL_PAYOUTS_PAY_RETRY_MAXX", "1"));

        assertThat(refusal.getMostSpecificCause()).hasMessageThat().contains("\"stepwell.Payouts.pay.retry.max\"");
    }

    private Plan planWith(String variable, String value) {
        String name = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        StandardEnvironment environment = new StandardEnvironment();
        environment
                .getPropertySources()
                .replace(name, new SystemEnvironmentPropertySource(name, Map.of(variable, value)));
        try (var context = new SpringApplicationBuilder(PayoutApplication.class)
                .web(WebApplicationType.NONE)
                .environment(environment)
                .run(
                        "--spring.datasource.url=jdbc:sqlite:" + folder.resolve("payouts.db"),
                        "--spring.main.banner-mode=off",
                        "--logging.level.root=off")) {
            return context.getBean(PayoutsFlow.class).plan();
        }
    }
}
