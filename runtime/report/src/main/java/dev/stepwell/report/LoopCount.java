package dev.stepwell.report;

import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.FlowEvent;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import java.time.Duration;
import java.util.Optional;

/** How far one loop is. The bar's thread reads it while the run's threads count. */
final class LoopCount {
    private static final long QUIET_NANOS = Duration.ofSeconds(2).toNanos();
    private static final long REMINDER_NANOS = Duration.ofMinutes(1).toNanos();

    final String step;

    /** The number of items, or -1 for a poll. */
    final int total;

    /** Whether a bar has shown the final count. */
    boolean shown;

    private final String workflow;
    private final FlowClock clock;
    private final long start;

    /** Items that an earlier process finished. */
    private int before = Integer.MAX_VALUE;

    private int ended;
    private int failed;
    private int cancelled;
    private long retries;
    private long lastLineAt;
    private long lastQuarter;

    LoopCount(FlowEvent.ItemStarted first) {
        workflow = printable(first.path().workflow());
        step = printable(first.path().step());
        total = first.total();
        clock = first.run().clock();
        start = clock.nanos();
        lastLineAt = start;
        started(first.path().index());
    }

    synchronized void started(int index) {
        before = Math.min(before, index);
    }

    synchronized void ended(Status status) {
        ended++;
        failed += status == Status.FAILED ? 1 : 0;
        cancelled += status == Status.CANCELLED ? 1 : 0;
    }

    synchronized void retried() {
        retries++;
    }

    /** A resumed concurrent loop skips finished items in its middle too, which only its end reveals. */
    synchronized void stepEnded(Reason reason) {
        boolean triedAll = switch (reason) {
            case COMPLETED, FALLBACK, FAILURES_TOLERATED, ITEMS_FAILED -> true;
            default -> false;
        };
        if (triedAll && total >= 0) {
            before = total - ended;
        }
    }

    synchronized int done() {
        return before + ended - cancelled;
    }

    synchronized boolean complete() {
        return total >= 0 && ended > 0 && done() >= total;
    }

    /** Says yes once a quarter, unless the loop is quick, and else once a minute. */
    synchronized boolean lineIsDue() {
        long now = clock.nanos();
        long quarter = total > 0 ? 4L * done() / total : 0;
        if (complete() || now - lastLineAt < (quarter > lastQuarter ? QUIET_NANOS : REMINDER_NANOS)) {
            return false;
        }
        lastQuarter = quarter;
        lastLineAt = now;
        return true;
    }

    synchronized Optional<Duration> timeLeft() {
        return total < 0 || ended == 0
                ? Optional.empty()
                : Optional.of(elapsed().dividedBy(ended).multipliedBy(Math.max(0, total - done())));
    }

    synchronized String troubles() {
        return PolicyText.number(failed) + " failed, " + PolicyText.number(retries)
                + (retries == 1 ? " retry" : " retries");
    }

    synchronized String line() {
        return counts()
                + timeLeft().map(left -> ", about " + text(left) + " left").orElse("");
    }

    synchronized String lastLine(Status status, Reason reason) {
        return counts() + ", in " + text(elapsed()) + (status == Status.SUCCEEDED ? "" : "; stopped: " + reason.text());
    }

    private String counts() {
        String done = total < 0
                ? PolicyText.count(done(), "iteration")
                : PolicyText.number(done()) + " of " + PolicyText.number(total) + " done";
        return workflow + "." + step + ": " + done + ", " + troubles();
    }

    private Duration elapsed() {
        return Duration.ofNanos(clock.nanos() - start);
    }

    private static String text(Duration time) {
        return Durations.format(
                time.toSeconds() == 0
                        ? Duration.ofMillis(time.toMillis())
                        : Duration.ofSeconds(time.plusMillis(500).toSeconds()));
    }

    /** Names are Java identifiers, which may hold control characters. */
    private static String printable(String name) {
        return name.replaceAll("\\p{C}", "?");
    }
}
