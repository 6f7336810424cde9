package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.data.ChildInput;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Verdict;

/** The kinds of user code that a {@link Host} runs. Each gives what is named here, or else a {@link Verdict}. */
public enum Action {
    /** A step's condition, key paths and items. It gives a {@link Prepared}. */
    PREPARE,
    /** The guards, the method of a step or an undo, and the helpers that test what it did. It gives the value. */
    ATTEMPT,
    /** The guards and the method of a subflow step. It gives a {@link ChildInput}. */
    ENTER_CHILD,
    /** The helpers that test a child run's output or failure. It gives the output. */
    JUDGE_CHILD,
    /** The helpers that test the timeout of a child run. It always gives a verdict. */
    TIME_OUT_CHILD,
    /** The fallback, and the loop's condition on its value. It gives the value. */
    FALLBACK
}
