package dev.stepwell.samples.quickstart;

import java.util.List;

/** The workflow's input. Each component is a key that steps can read. */
public record Ticket(String id, List<String> comments) {}
