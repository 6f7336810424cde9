package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Causes;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.local.Alarm;
import dev.stepwell.runtime.local.Lane;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Beyond the seam: runs helpers, getters and iterators, which the deadline and an interrupt stop like any call. */
final class UserCode {
    private UserCode() {}

    /** Returns why nothing more may be started, or null. */
    static @Nullable Reason stopBefore(Call<?, ?> call, Lane lane) {
        Reason stop = lane.stopReason();
        long deadline = call.scope.deadline;
        return stop == null && deadline != Timekeeper.NEVER && lane.clock().nanos() >= deadline
                ? Reason.DEADLINE
                : stop;
    }

    /** Returns the stop that an exception from user code stands for, or null. It restores the interrupt flag. */
    static @Nullable Reason stopBehind(Exception error, Lane lane) {
        if (Causes.isInterrupt(error)) {
            Thread.currentThread().interrupt();
        }
        return lane.stopReason();
    }

    /** Returns the code's result, or its {@link #failure}. */
    static @Nullable Object run(Call<?, ?> call, Lane lane, Reason onFailure, Callable<@Nullable Object> code) {
        Object result;
        boolean late;
        Alarm alarm = lane.alarm(call.scope.deadline);
        try {
            result = code.call();
        } catch (Exception e) {
            result = Site.failed(e);
        } finally {
            late = alarm.disarm();
        }
        if (late) {
            return Verdict.failed(Reason.DEADLINE, false, null);
        }
        return result instanceof Thrown thrown ? failure(thrown.error(), lane, onFailure) : result;
    }

    /** Returns the verdict on code that threw: this reason, unless a stop is behind it. */
    static Verdict failure(Exception error, Lane lane, Reason reason) {
        return Verdict.failed(Objects.requireNonNullElse(stopBehind(error, lane), reason), false, error);
    }
}
