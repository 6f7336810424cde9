package dev.stepwell.jdbc;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Returns a value with each form that the standard codec chooses. */
@Workflow
record Sampler(Values values) {
    sealed interface Shape {}

    record Circle(BigDecimal radius) implements Shape {}

    enum Plain implements Shape {
        DOT
    }

    record Values(
            String text,
            double number,
            List<Optional<Shape>> shapes,
            Collection<Long> set,
            Map<LocalDate, Plain> byDate,
            Map<String, Duration> byName,
            Map.Entry<Shape, UUID> entry,
            ZonedDateTime time,
            Instant instant,
            Path path) {}

    static final Values VALUES = new Values(
            "\u00e9\0\ud800",
            Double.NaN,
            Arrays.asList(Optional.of(new Circle(new BigDecimal("1.10"))), Optional.empty(), null),
            Set.of(1L),
            Map.of(LocalDate.EPOCH, Plain.DOT),
            Map.of("a", Duration.ofNanos(1)),
            Map.entry(Plain.DOT, new UUID(1, 2)),
            ZonedDateTime.parse("2026-10-25T02:30+01:00[Europe/Berlin]"),
            Instant.ofEpochSecond(1, 1),
            Path.of("notes.txt"));

    @Step
    Values sample() {
        return Objects.requireNonNull(values);
    }
}
