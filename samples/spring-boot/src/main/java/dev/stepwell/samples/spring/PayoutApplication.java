package dev.stepwell.samples.spring;

import dev.stepwell.jdbc.JdbcJournal;
import dev.stepwell.runtime.RunOptions;
import java.util.Properties;
import javax.sql.DataSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.DependsOn;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The application, and all of its wiring. */
@SpringBootApplication
@EnableScheduling
public class PayoutApplication {
    public static void main(String[] args) {
        SpringApplication.run(PayoutApplication.class, args);
    }

    // Spring then closes the journal, which suspends its runs, before the beans that the steps use.
    @Bean
    @DependsOn("payouts")
    JdbcJournal journal(DataSource dataSource) {
        return JdbcJournal.of(dataSource);
    }

    @Bean
    RunOptions runOptions(JdbcJournal journal, Environment environment) {
        Properties overrides = new Properties();
        Binder.get(environment)
                .bindOrCreate("stepwell", Bindable.mapOf(String.class, String.class))
                .forEach((key, value) -> overrides.put("stepwell." + key, value));
        return RunOptions.builder().journal(journal).overrides(overrides).build();
    }

    @Bean
    PayoutsFlow payoutsFlow(Payouts steps, RunOptions options) {
        return new PayoutsFlow(steps, options);
    }
}
