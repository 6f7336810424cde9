package dev.stepwell.runtime.data;

import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.RecordedException;
import dev.stepwell.runtime.StepException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Looks along cause chains, which may have cycles. */
public final class Causes {
    /** How far a chain is followed. */
    private static final int DEPTH = 100;

    private Causes() {}

    /** Returns the exception and its causes, each once. */
    @SuppressWarnings("ReferenceEquality") // A cycle leads back to the very same object.
    public static List<Throwable> chain(Throwable error) {
        List<Throwable> chain = new ArrayList<>(2);
        for (Throwable link = error; link != null && chain.size() < DEPTH; link = link.getCause()) {
            for (Throwable seen : chain) {
                if (seen == link) {
                    return chain;
                }
            }
            chain.add(link);
        }
        return chain;
    }

    /** Returns the binary names of an exception's class and superclasses; for a recorded one, the original's. */
    public static List<String> typeNames(Throwable error) {
        if (error instanceof RecordedException recorded) {
            return recorded.types();
        }
        List<String> names = new ArrayList<>();
        for (Class<?> type = error.getClass(); type != Object.class; type = type.getSuperclass()) {
            names.add(type.getName());
        }
        return names;
    }

    /** Returns whether the exception or a cause is an instance of one of the classes with these binary names. */
    public static boolean match(Throwable error, List<String> types) {
        if (!types.isEmpty()) {
            for (Throwable link : chain(error)) {
                if (!Collections.disjoint(typeNames(link), types)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns whether the exception says that this thread was interrupted, rather than one that it waited for. */
    public static boolean isInterrupt(Throwable error) {
        Throwable link = error;
        for (int depth = 0; link != null && depth < DEPTH; depth++, link = link.getCause()) {
            if (link instanceof InterruptedException) {
                return true;
            }
            if (link instanceof ExecutionException || link instanceof CompletionException) {
                break;
            }
        }
        return false;
    }

    /** Names an exception without its message, which may hold users' values, unless the message is Stepwell's own. */
    public static String describe(Exception error) {
        List<String> types = typeNames(error);
        boolean ours = types.contains(StepException.class.getName()) || types.contains(FlowException.class.getName());
        return ours ? String.valueOf(error.getMessage()) : types.get(0);
    }
}
