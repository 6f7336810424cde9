package dev.stepwell.samples.quickstart;

/** How a comment reads: below zero is unhappy, above zero is happy. */
public record Sentiment(int score) {}
