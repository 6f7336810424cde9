package dev.stepwell.runtime.engine;

/** The one place that logs. Lines name exceptions by type, because their messages may hold users' values. */
final class Warnings {
    private static final System.Logger LOG = System.getLogger("dev.stepwell");

    private Warnings() {}

    static void log(String line) {
        LOG.log(System.Logger.Level.WARNING, line);
    }
}
