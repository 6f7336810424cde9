package dev.stepwell.runtime;

/** The run that an event belongs to. Subflows are part of their outermost flow's run. */
public interface RunInfo {
    /** Returns the simple name of the outermost annotated class. */
    String workflow();

    /** Returns the id of the run. */
    String id();

    /** Returns the run's clock. Events carry no time, so that only a listener that wants one pays for it. */
    FlowClock clock();
}
