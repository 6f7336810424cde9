package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Fallback;
import java.util.List;

/** The values of a {@link Fallback}, with exceptions by binary name. */
public record FallbackPolicy(String helper, List<String> on) {}
