package dev.stepwell.samples.recipes;

import java.time.Duration;
import java.util.Optional;

/** A response from a client that reports trouble as a status, not as an exception. */
public record Answer(int status, String text, Optional<Duration> retryAfter) {}
