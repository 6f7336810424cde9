package dev.stepwell.samples.quickstart;

/** A summary job. Its summary is empty until it is done. */
public record Job(boolean done, String summary) {}
