package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.ChildInput;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: runs an {@link Action} on the current thread. */
final class Performer {
    private Performer() {}

    static @Nullable Object perform(Action action, Call<Object, Object> call, Lane lane) {
        return switch (action) {
            case PREPARE -> Preparer.prepare(call, lane);
            case ATTEMPT -> attempt(call, lane);
            case ENTER_CHILD -> enterChild(call, lane);
            case JUDGE_CHILD -> Judge.judge(call, lane, childEnding(call));
            case TIME_OUT_CHILD -> Judge.judge(call, lane, Thrown.timedOut(call.site, childEnding(call)));
            case FALLBACK -> Judge.fallBack(call, lane);
        };
    }

    static @Nullable Object attempt(Call<Object, Object> call, Lane lane) {
        Reason stop = lane.stopReason();
        return stop != null ? Verdict.refused(stop) : Judge.judge(call, lane, Guards.call(call, lane));
    }

    private static @Nullable Object enterChild(Call<Object, Object> call, Lane lane) {
        Reason stop = UserCode.stopBefore(call, lane);
        Object input = stop != null ? Verdict.refused(stop) : Guards.call(call, lane);
        if (input instanceof Thrown || input instanceof Verdict) {
            return Judge.judge(call, lane, input);
        }
        boolean timed = call.site.timeout != Timekeeper.NEVER;
        return new ChildInput(input, timed ? call.timeoutAt - lane.clock().nanos() : 0);
    }

    private static @Nullable Object childEnding(Call<?, ?> call) {
        return call.error == null ? call.value : Site.failed(call.error);
    }
}
