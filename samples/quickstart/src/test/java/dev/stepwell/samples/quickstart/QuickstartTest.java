package dev.stepwell.samples.quickstart;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.VirtualClock;
import dev.stepwell.samples.http.LocalServer;
import dev.stepwell.samples.http.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuickstartTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void triagesTheBundledComments() throws IOException {
        assertThat(run()).isEqualTo(0);

        assertThat(out.toString(UTF_8)).contains("Worst case: 2,655 calls");
        assertThat(out.toString(UTF_8)).containsMatch("-2 +\\d  We lost a day of work");
        assertThat(out.toString(UTF_8)).containsMatch("Retries: +[1-9]");
        assertThat(out.toString(UTF_8)).contains("comment 7: HTTP 422: no words to score");
        assertThat(out.toString(UTF_8)).contains("5 unhappy, 4 neutral, 4 happy (after 3 polls)");
        assertThat(Files.readString(folder.resolve("timeline.html"))).contains("no words to score");
    }

    @Test
    void theBundledCommentsMeetBothKindsOfTrouble() throws IOException {
        var service = new ScoringService(Quickstart.SEED, Duration.ZERO);
        Set<Integer> statuses = ConcurrentHashMap.newKeySet();
        var clock = new VirtualClock();
        try (var server = new LocalServer(request -> {
            Reply reply = service.handle(request);
            statuses.add(reply.status());
            return reply;
        })) {
            new TicketTriageFlow(
                            new TicketTriage(new SupportApi(server.uri())),
                            RunOptions.builder().clock(clock).build())
                    .run(new Ticket("t", Comments.bundled()));
        }

        assertThat(statuses).containsExactly(200, 422, 429, 503);
        assertWithMessage("the wait that Retry-After asks for")
                .that(Collections.max(clock.waits()))
                .isAtLeast(Duration.ofSeconds(1));
    }

    @Test
    void lineEndsBlankLinesAndPaddingDoNotMatter() throws IOException {
        Path file = write("\uFEFFGreat\r\n\r\n \t too slow\u00a0\rZürich \n\n".getBytes(UTF_8));

        assertThat(Comments.read(file))
                .containsExactly("Great", "too slow", "Zürich")
                .inOrder();
    }

    @Test
    void aCommentCannotActOnTheTerminal() throws IOException {
        assertThat(run(write("good \u001b[2J".getBytes(UTF_8)).toString())).isEqualTo(0);

        assertThat(out.toString(UTF_8)).contains("good ?[2J");
    }

    @Test
    void aMissingFileGetsOneLine() {
        Path file = folder.resolve("missing.txt");

        assertThat(refusal(file.toString())).isEqualTo("quickstart: cannot read " + file + ": there is no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
    void anotherEncodingGetsOneLine(String charset) throws IOException {
        assertThat(refusal(write("Zürich".getBytes(charset)).toString()))
                .endsWith("it is not UTF-8 text; save it as UTF-8");
    }

    @Test
    void tooManyCommentsAreRefusedBeforeAnyCall() throws IOException {
        assertThat(refusal(write("good\n".repeat(501).getBytes(UTF_8)).toString()))
                .contains("500");
    }

    @Test
    void aDurableRunIsNotRepeated() throws IOException {
        String file = write("good".getBytes(UTF_8)).toString();
        assertThat(run("--durable", file)).isEqualTo(0);
        assertThat(out.toString(UTF_8)).startsWith("Recording in ");
        out.reset();

        assertThat(run(file, "--durable")).isEqualTo(0);

        assertThat(out.toString(UTF_8)).startsWith("This run has ended");
        assertThat(out.toString(UTF_8)).contains("0 unhappy, 0 neutral, 1 happy");
    }

    @Test
    void anUnknownFlagGetsTheUsage() {
        assertThat(refusal("--durabel")).contains("expected [--durable] [FILE]");
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("comments.txt"), bytes);
    }

    private String refusal(String... args) {
        assertThat(run(args)).isNotEqualTo(0);
        assertThat(err.toString(UTF_8).lines().toList()).hasSize(1);
        return err.toString(UTF_8).strip();
    }

    private int run(String... args) {
        return new Quickstart(folder, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8))
                .run(List.of(args));
    }
}
