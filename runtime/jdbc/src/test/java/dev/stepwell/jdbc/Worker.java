package dev.stepwell.jdbc;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.runtime.RunOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The main class of a process for tests to kill, stop and race. It prints a line as each call starts, and each call then
 * waits for a line of input, until there is none.
 */
@Workflow(input = Worker.Names.class)
record Worker(BufferedReader permits, Consumer<String> output) {
    record Names(Set<String> names) {}

    static Names names(int count) {
        // The order of this set differs from JVM to JVM.
        return new Names(
                Set.copyOf(IntStream.range(0, count).mapToObj(i -> "n" + i).toList()));
    }

    @Step("receipts")
    @Loop(items = "names", max = 100_000, concurrency = 4)
    String pay(String name, Attempt attempt) throws IOException {
        String receipt = name + "@" + ProcessHandle.current().pid();
        output.accept("call " + receipt + " " + attempt.idempotencyKey());
        permits.readLine();
        return receipt;
    }

    /** Takes the database's URL, the run id, the number of items, the concurrency and the lease in milliseconds. */
    public static void main(String[] arguments) {
        Properties overrides = new Properties();
        overrides.put("stepwell.Worker.pay.loop.concurrency", arguments[3]);
        Worker worker = new Worker(
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)), System.out::println);
        try (JdbcJournal journal = JdbcJournal.builder()
                .lease(Duration.ofMillis(Long.parseLong(arguments[4])))
                .open(TestDatabase.source(arguments[0]))) {
            RunOptions options =
                    RunOptions.builder().journal(journal).overrides(overrides).build();
            new WorkerFlow(worker, options).run(arguments[1], names(Integer.parseInt(arguments[2])));
            System.out.println("done");
        } catch (JournalException e) {
            System.out.println(e.kind());
        }
    }
}
