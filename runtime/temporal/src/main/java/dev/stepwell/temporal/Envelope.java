package dev.stepwell.temporal;

/**
 * What an activity or a part must know besides its work.
 *
 * @param flow the workflow type of the run
 * @param run the run id
 * @param fingerprint that of the flow on the worker that sends it
 * @param room the most bytes that the answer may take
 */
record Envelope(String flow, String run, String fingerprint, int room) {}
