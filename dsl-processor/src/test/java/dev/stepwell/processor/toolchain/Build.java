package dev.stepwell.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What a compiler made of some sources. */
record Build(boolean succeeded, List<Message> messages, Sources generated, String output) implements Serializable {
    /** An error or a warning. */
    record Message(boolean error, String file, long line, String text) implements Serializable {
        private static final Pattern TAG = Pattern.compile("\\[[a-z-]+] .*", Pattern.DOTALL);

        boolean isOurs() {
            return TAG.matcher(text).matches();
        }

        /** Compilers indent a message's later lines, each in its own way. */
        @Override
        public String toString() {
            return (error ? "error in " : "warning in ") + file + ":" + line + ": "
                    + text.replaceAll("\\s*\\R\\s*", " / ");
        }
    }

    Path classes() {
        return Path.of(output);
    }

    /** Returns Stepwell's errors and warnings, sorted. */
    List<String> problems() {
        return messages.stream()
                .filter(Message::isOurs)
                .map(Message::toString)
                .sorted()
                .toList();
    }

    Build assertSucceeded() {
        assertThat(messages.stream().filter(Message::error).toList()).isEmpty();
        assertWithMessage("the build succeeded").that(succeeded).isTrue();
        return this;
    }

    void assertGenerated(Sources expected) {
        assertSameText(generated, expected);
    }

    static void assertSameText(Sources actual, Sources expected) {
        assertThat(actual.files().keySet())
                .containsExactlyElementsIn(expected.files().keySet());
        expected.files()
                .forEach((path, text) ->
                        assertWithMessage(path).that(actual.files().get(path)).isEqualTo(text));
    }
}
