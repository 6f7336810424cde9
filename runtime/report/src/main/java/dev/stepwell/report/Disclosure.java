package dev.stepwell.report;

import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.data.Causes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the users' data in an event into short texts, as far as they asked for it to be shown. */
record Disclosure(boolean messages, boolean values) {
    private static final int LONGEST_TEXT = 200;
    private static final int MOST_CAUSES = 5;
    private static final Pattern JDK = Pattern.compile("(java|jdk|sun)\\.");

    /** Returns the event's item or result. */
    @Nullable
    String value(FlowEvent event) {
        if (values && event instanceof FlowEvent.ItemStarted item && item.total() >= 0) {
            return print(item.item());
        }
        if (values && event instanceof FlowEvent.ItemEnded item && item.status() == Status.SUCCEEDED) {
            return item.value() == null ? null : print(item.value());
        }
        return null;
    }

    /** Returns one line for the event's exception and one for each cause. A long chain loses its middle. */
    List<String> cause(FlowEvent event) {
        Exception error = event instanceof FlowEvent.Ended ended ? ended.error() : null;
        if (error == null) {
            return List.of();
        }
        List<Throwable> chain = Causes.chain(error);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < chain.size(); i++) {
            if (i < MOST_CAUSES - 1 || i == chain.size() - 1) {
                lines.add(line(chain.get(i)));
            } else if (i == MOST_CAUSES - 1) {
                lines.add("(" + (chain.size() - MOST_CAUSES) + " more)");
            }
        }
        return lines;
    }

    /** The class, the message and, after a line break, the place of the throw. */
    private String line(Throwable error) {
        List<String> types = Causes.typeNames(error);
        boolean ours = types.get(0).startsWith(FlowException.class.getPackageName() + ".");
        String message = messages || ours ? error.getMessage() : null;
        StackTraceElement[] stack = error.getStackTrace();
        return types.get(0)
                + (message == null ? "" : ": " + clip(message).replace('\n', ' '))
                + (ours || stack.length == 0 ? "" : "\n" + place(stack));
    }

    /** Prefers the first frame outside the JDK, which says more than the inside of a socket. */
    private static String place(StackTraceElement[] stack) {
        StackTraceElement frame = Stream.of(stack)
                .filter(each -> !JDK.matcher(each.getClassName()).lookingAt())
                .findFirst()
                .orElse(stack[0]);
        String type = frame.getClassName().substring(frame.getClassName().lastIndexOf('.') + 1);
        return clip(
                type + "." + frame.getMethodName() + (frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : ""));
    }

    private static String print(@Nullable Object value) {
        try {
            return clip(String.valueOf(String.valueOf(value))); // A toString may itself return null.
        } catch (RuntimeException e) {
            return "(toString threw " + e.getClass().getName() + ")";
        }
    }

    private static String clip(String text) {
        return text.length() <= LONGEST_TEXT
                ? text
                : text.substring(0, text.offsetByCodePoints(LONGEST_TEXT, -1)) + "…";
    }
}
