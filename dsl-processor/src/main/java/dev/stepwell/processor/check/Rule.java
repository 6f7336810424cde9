package dev.stepwell.processor.check;

import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.WorkflowModel;
import java.util.List;

/** One rule of the language. It returns the workflow's breaches of it, and prints nothing. */
interface Rule {
    List<Problem> check(WorkflowModel workflow);
}
