package dev.stepwell.samples.order;

import java.util.List;

/** The workflow's input. */
public record Order(String id, List<String> products, long cents, String address) {}
