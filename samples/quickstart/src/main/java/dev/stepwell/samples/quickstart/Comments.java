package dev.stepwell.samples.quickstart;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads comments from UTF-8 text, one a line. Blank lines and spaces around a comment are dropped. */
public final class Comments {
    private static final int MAX_MEGABYTES = 10;
    private static final Pattern PADDING = Pattern.compile("^[\\s\\p{Z}\\uFEFF]++|(?<![\\s\\p{Z}])[\\s\\p{Z}]++$");

    private Comments() {}

    /** Returns the comments that come with the sample. */
    public static List<String> bundled() throws IOException {
        try (InputStream in = Objects.requireNonNull(Comments.class.getResourceAsStream("comments.txt"))) {
            return parse(new String(in.readAllBytes(), UTF_8));
        }
    }

    /**
     * Returns a file's comments.
     *
     * @throws IOException with a one-line message that names the file and the fault
     */
    public static List<String> read(Path file) throws IOException {
        try {
            if (Files.size(file) > MAX_MEGABYTES * 1_000_000L) {
                throw new IOException("it is larger than " + MAX_MEGABYTES + " MB");
            }
            return parse(Files.readString(file));
        } catch (IOException e) {
            throw new IOException("cannot read " + file + ": " + fault(e), e);
        }
    }

    private static List<String> parse(String text) throws CharacterCodingException {
        if (text.contains("\0")) {
            throw new CharacterCodingException();
        }
        return text.lines()
                .map(line -> PADDING.matcher(line).replaceAll(""))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String fault(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return e instanceof CharacterCodingException
                ? "it is not UTF-8 text; save it as UTF-8"
                : String.valueOf(e.getMessage());
    }
}
