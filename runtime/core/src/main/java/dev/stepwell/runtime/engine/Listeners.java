package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowListener;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.data.Causes;
import java.util.ArrayList;
import java.util.List;

/** Calls the user's listeners in turn. One that throws is logged and changes nothing. */
final class Listeners {
    /** Whether any of them wants to hear of a call that succeeds at once. */
    final boolean hearSuccesses;

    private final FlowListener[] listeners;

    /** Those that set up context, which is worth a call's path only if there are any. */
    private final List<FlowListener> entering = new ArrayList<>();

    Listeners(List<FlowListener> listeners) {
        this.listeners = listeners.toArray(new FlowListener[0]);
        this.hearSuccesses = !listeners.stream().allMatch(Setbacks.class::isInstance);
        for (FlowListener listener : listeners) {
            if (overridesEnter(listener)) {
                entering.add(listener);
            }
        }
    }

    void send(FlowEvent event) {
        for (FlowListener listener : listeners) {
            try {
                listener.on(event);
            } catch (Exception e) {
                log(listener, e);
            }
        }
    }

    List<AutoCloseable> enter(Run run, Call<?, ?> call) {
        if (entering.isEmpty()) {
            return List.of();
        }
        CallPath path = call.path();
        List<AutoCloseable> contexts = new ArrayList<>();
        for (FlowListener listener : entering) {
            try {
                AutoCloseable context = listener.enter(run, path);
                if (context != null) {
                    contexts.add(context);
                }
            } catch (Exception e) {
                log(listener, e);
            }
        }
        return contexts;
    }

    static void leave(List<AutoCloseable> contexts) {
        for (int i = contexts.size() - 1; i >= 0; i--) {
            try {
                contexts.get(i).close();
            } catch (Exception e) {
                log(contexts.get(i), e);
            }
        }
    }

    private static boolean overridesEnter(FlowListener listener) {
        try {
            return listener.getClass()
                            .getMethod("enter", RunInfo.class, CallPath.class)
                            .getDeclaringClass()
                    != FlowListener.class;
        } catch (NoSuchMethodException renamedOrHidden) {
            return true;
        }
    }

    private static void log(Object listener, Exception e) {
        Warnings.log("the listener " + listener.getClass().getName() + " threw " + Causes.describe(e));
    }
}
