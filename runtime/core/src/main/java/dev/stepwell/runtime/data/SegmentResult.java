package dev.stepwell.runtime.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a {@link Segment}.
 *
 * @param values one for each iteration begun, null where it failed; empty if the step keeps only its last value
 * @param undoables the calls that are to be undone if the run fails, subflows' too
 * @param undoFailures the undos that failed when child runs took back their own calls
 */
public record SegmentResult(
        Tally tally,
        List<@Nullable Object> values,
        List<Ending> endings,
        List<Undoable> undoables,
        List<Failure> undoFailures) {}
