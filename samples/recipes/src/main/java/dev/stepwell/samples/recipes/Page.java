package dev.stepwell.samples.recipes;

import java.util.List;
import java.util.Optional;

/** One page of search results. */
public record Page(List<String> titles, Optional<String> nextUrl) {}
