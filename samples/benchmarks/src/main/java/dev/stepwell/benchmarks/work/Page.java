package dev.stepwell.benchmarks.work;

/** One page of a listing, numbered from 1. */
public record Page(int number, boolean last) {}
