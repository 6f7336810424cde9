package dev.stepwell.processor.model;

import dev.stepwell.processor.diagnostic.Site;

/** A value that a user typed, and where. */
public record Located<T>(T value, Site site) {}
