package dev.stepwell.runtime.data;

/**
 * A call that is to be undone if its run fails.
 *
 * @param order greater for a call that ended later
 * @param call the undo's own call
 */
public record Undoable(long order, CallData call) {}
