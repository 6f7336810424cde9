package dev.stepwell.temporal;

/** Threads that do not keep a process alive. */
final class Daemons {
    private Daemons() {}

    static Thread create(Runnable task) {
        Thread thread = new Thread(task, "stepwell-temporal");
        thread.setDaemon(true);
        return thread;
    }

    static void start(Runnable task) {
        create(task).start();
    }
}
