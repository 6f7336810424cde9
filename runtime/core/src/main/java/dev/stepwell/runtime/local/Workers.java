package dev.stepwell.runtime.local;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The executor of flows that are given none. It needs no closing, and never keeps the JVM alive. */
final class Workers {
    private static final Executor SHARED = create();

    private Workers() {}

    static void execute(Runnable task) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        SHARED.execute(() -> {
            Thread.currentThread().setContextClassLoader(loader);
            task.run();
        });
    }

    /** Makes a thread that inherits no thread-local, because it will outlive the run that needed it. */
    static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(null, task, name, 0, false);
        thread.setDaemon(true);
        return thread;
    }

    private static Executor create() {
        try {
            return (Executor)
                    Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        } catch (ReflectiveOperationException noVirtualThreads) {
            AtomicInteger count = new AtomicInteger();
            return new ThreadPoolExecutor(
                    0,
                    Integer.MAX_VALUE,
                    5,
                    TimeUnit.SECONDS,
                    new SynchronousQueue<>(),
                    task -> daemon(task, "stepwell-worker-" + count.incrementAndGet()));
        }
    }
}
