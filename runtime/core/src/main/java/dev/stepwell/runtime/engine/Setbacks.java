package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.Status;
import java.util.function.Consumer;

/** A listener for what goes wrong. A call that succeeds at once has nothing to tell it, and so builds no event. */
public record Setbacks(Consumer<FlowEvent> consumer) implements FlowListener {
    @Override
    public void on(FlowEvent event) {
        if (isSetback(event)) {
            consumer.accept(event);
        }
    }

    private static boolean isSetback(FlowEvent event) {
        if (event instanceof FlowEvent.Ended ended) {
            return ended.status() == Status.FAILED || ended.status() == Status.CANCELLED;
        }
        return event instanceof FlowEvent.FellBack
                || (event instanceof FlowEvent.Waiting wait && wait.kind() == FlowEvent.WaitKind.RETRY);
    }
}
