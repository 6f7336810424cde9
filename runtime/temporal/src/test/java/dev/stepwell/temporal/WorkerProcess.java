package dev.stepwell.temporal;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Attempt;
import dev.stepwell.temporal.flows.Cart;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;

/** A worker in a process of its own, which logs each call with its idempotency key. */
final class WorkerProcess {
    static final int CONCURRENCY = 8;

    private WorkerProcess() {}

    @Workflow(input = Cart.class)
    static class Stamping {
        private final Path log;
        private final int hangAt;
        private int calls;

        Stamping(Path log, int hangAt) {
            this.log = log;
            this.hangAt = hangAt;
        }

        @Step("stamps")
        @Loop(items = "items", concurrency = CONCURRENCY)
        String stamp(String item, Attempt attempt) throws IOException, InterruptedException {
            if (note(item + " " + attempt.idempotencyKey()) == hangAt) {
                TimeUnit.MINUTES.sleep(5);
            }
            return item + " stamped";
        }

        private synchronized int note(String line) throws IOException {
            Files.writeString(log, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return ++calls;
        }
    }

    /** Takes the task queue, the log and the number of the call that hangs. It ends when its parent does. */
    public static void main(String[] args) throws IOException {
        Path log = Files.createFile(Path.of(args[1]));
        try (TestServer server = TestServer.real()) {
            TemporalHost host = TemporalHost.builder(server.client, args[0])
                    .limits(TestServer.LOWERED)
                    .build();
            server.startWorker(host, new WorkerProcess_StampingFlow(new Stamping(log, Integer.parseInt(args[2]))));
            System.in.transferTo(OutputStream.nullOutputStream());
        }
    }
}
