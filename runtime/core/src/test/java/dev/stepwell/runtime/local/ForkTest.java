package dev.stepwell.runtime.local;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ForkTest {
    private static Lane on(Executor executor) {
        return Lane.shared(RunOptions.builder().executor(executor).build()).stoppable(Reason.CANCELLED);
    }

    @Test
    void anInterruptThatIsAlreadyThereStopsTheWorkersBeforeTheyBegin() {
        List<Reason> seen = new CopyOnWriteArrayList<>();
        Lane lane = on(task -> {
            // The worker has a thread of its own, and so not the caller's flag.
            CompletableFuture.runAsync(task, worker -> new Thread(worker).start())
                    .join();
        });
        Thread.currentThread().interrupt();

        Fork.run(lane, 2, worker -> seen.add(worker.stopReason()));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(seen).containsExactly(Reason.CANCELLED);
    }

    @Test
    void theCallerCountsAsOneOfTheWorkers() {
        List<Runnable> queued = new ArrayList<>();

        Fork.run(on(queued::add), 3, worker -> {});

        assertThat(queued).hasSize(2);
    }

    @Test
    void noMoreWorkersAreAskedForOnceTheWorkIsDone() {
        AtomicInteger tasks = new AtomicInteger();
        Lane lane = on(task -> {
            tasks.incrementAndGet();
            task.run();
        });

        Fork.run(lane, 10, worker -> {});

        assertThat(tasks.get()).isEqualTo(1);
    }

    @Test
    void aStopInterruptsTheCallerAgainOnceTheForkHasEnded() {
        Lane lane = on(task -> {});

        boolean interrupted = lane.occupy(() -> {
            Fork.run(lane, 2, worker -> {});
            lane.stop(Reason.CANCELLED);
            return Thread.currentThread().isInterrupted();
        });

        assertThat(interrupted).isTrue();
    }

    /** The executor throws first, and then the work that the caller does itself. */
    private static Throwable thrownAfter(RuntimeException first, Runnable second) {
        Lane lane = on(task -> {
            throw first;
        });
        return assertThrows(Throwable.class, () -> Fork.run(lane, 2, worker -> second.run()));
    }

    @Test
    void theFirstExceptionIsThrownUnlessAnErrorFollows() {
        RuntimeException broken = new IllegalStateException();
        Error error = new LinkageError();

        assertThat(thrownAfter(broken, () -> {
                    throw new IllegalArgumentException();
                }))
                .isSameInstanceAs(broken);
        assertThat(thrownAfter(broken, () -> {
                    throw error;
                }))
                .isSameInstanceAs(error);
    }
}
