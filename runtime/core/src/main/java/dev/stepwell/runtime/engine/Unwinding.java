package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.CallData;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.data.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs undos, each out of reach of a cancellation and whatever became of the one before. */
final class Unwinding {
    private Unwinding() {}

    /** Returns the undos that failed. If the run is suspended, the last says so and the rest are not tried. */
    static List<Failure> undo(List<Undoable> calls, Run run, Host host, Span span) {
        List<Failure> failures = new ArrayList<>();
        for (Undoable undoable : calls) {
            CallData data = undoable.call();
            Site<?, ?, ?> site = run.siteAt(data.path());
            do {
                Failure failure = host.shielded(shield -> undo(Call.from(data, site, run, shield, span)));
                if (failure != null) {
                    failures.add(failure);
                    if (failure.reason() == Reason.SUSPENDED) {
                        return failures;
                    }
                }
            } while (data.value() instanceof Streak streak && !streak.isUndone());
        }
        return failures;
    }

    private static @Nullable Failure undo(Call<?, ?> call) {
        Verdict first = call.value instanceof Streak streak ? Verdict.of(streak.undoSome(call.erased())) : null;
        Span span = call.span.openUndo(call);
        call.span = span;
        Ending ending = Attempts.run(call, first) instanceof Ending eventful ? eventful : null;
        span.closeUndo(ending == null ? Summary.FIRST_TRY : ending.summary());
        if (ending == null || ending.succeeded()) {
            return null;
        }
        Failure failure = Failures.at(call.path().index(), call.site.policy, ending.reason(), ending, null);
        if ((call.live || first != null) && failure.reason() != Reason.SUSPENDED) {
            Warnings.log("an undo did not succeed: " + failure);
        }
        return failure;
    }
}
