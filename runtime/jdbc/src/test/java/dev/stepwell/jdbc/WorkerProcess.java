package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** A running {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    WorkerProcess(TestDatabase database, Path temp, String runId, int items, int concurrency, Duration lease)
            throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "--enable-native-access=ALL-UNNAMED",
                        // A killed JVM leaves the SQLite driver's library behind.
                        "-Djava.io.tmpdir=" + temp,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Worker.class.getName(),
                        database.url(),
                        runId,
                        Integer.toString(items),
                        Integer.toString(concurrency),
                        Long.toString(lease.toMillis()))
                .redirectError(temp.resolve("stderr-" + UUID.randomUUID()).toFile())
                .start();
        output = process.inputReader(StandardCharsets.UTF_8);
    }

    /** Returns the next line that it prints, or null once it has ended. */
    String line() throws IOException {
        return output.readLine();
    }

    /** Lets one call end. */
    void permit() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
    }

    /** Lets all calls end at once. */
    void permitAll() throws IOException {
        process.getOutputStream().close();
    }

    /** Waits for its end, and returns the lines that have not been read. */
    List<String> rest() throws InterruptedException {
        List<String> lines = output.lines().toList();
        process.waitFor();
        return lines;
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isEqualTo(0);
    }

    /** Sends SIGKILL, and leaves its output to be read. */
    void kill() {
        process.toHandle().destroyForcibly();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
