package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.CircuitBreaker;
import java.time.Duration;

/** The values of a {@link CircuitBreaker}. */
public record BreakerPolicy(int failures, Duration coolDown) {}
