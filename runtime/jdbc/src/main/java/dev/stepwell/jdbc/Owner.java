package dev.stepwell.jdbc;

import dev.stepwell.json.seam.JsonText;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The process that holds a lease.
 *
 * @param machine the same for just those processes that can see one another's ids
 * @param started when the process began, in milliseconds since 1970, which tells it from a later one with its id
 * @param instance tells this copy of Stepwell's classes from any other
 */
record Owner(String machine, long pid, long started, String instance) {
    static final Owner SELF = new Owner(
            thisMachine(),
            ProcessHandle.current().pid(),
            startOf(ProcessHandle.current()),
            UUID.randomUUID().toString());
    static final String SELF_JSON = JsonText.write(SELF);

    /** The leases that {@link #SELF} is using. One that it could not give back is free all the same. */
    static final Set<Long> HELD = ConcurrentHashMap.newKeySet();

    /** Linux works a start out from the time of boot, which moves when the clock is set. */
    private static final long START_TOLERANCE_MILLIS = 60_000;

    /** Returns whether this owner is known not to be using the lease any more. Elsewhere, that cannot be known. */
    boolean hasLeft(long lease) {
        if (instance.equals(SELF.instance)) {
            return !HELD.contains(lease);
        }
        return machine.equals(SELF.machine)
                && ProcessHandle.of(pid).filter(this::isThisOwner).isEmpty();
    }

    private boolean isThisOwner(ProcessHandle process) {
        // A process that was killed, but not yet waited for, keeps its id and has no command.
        return process.info().command().isPresent() && Math.abs(startOf(process) - started) < START_TOLERANCE_MILLIS;
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
    }

    /** On Linux, a host name will not do: containers may share one and yet not see one another's processes. */
    private static String thisMachine() {
        Path boot = Path.of("/proc/sys/kernel/random/boot_id");
        try {
            String where = Files.exists(boot)
                    ? Files.readString(boot).strip() + " " + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"))
                    : InetAddress.getLocalHost().getHostName();
            return System.getProperty("user.name") + " " + where;
        } catch (IOException e) {
            // Like no other machine's, so that others wait for a lease to run out.
            return UUID.randomUUID().toString();
        }
    }
}
