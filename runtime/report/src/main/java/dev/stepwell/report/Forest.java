package dev.stepwell.report;

import dev.stepwell.runtime.FlowEvent;
import java.util.ArrayList;
import java.util.List;

/**
 * The entries that are kept, at most {@code limit}. Past half of that, what ends with no failure or retry is let go. The
 * last tenth is for runs and their own steps, so that a huge loop does not hide the steps below it.
 */
final class Forest {
    final List<Entry> runs = new ArrayList<>();
    final int limit;
    long runsLeftOut;
    long leftOut;
    private int size;

    Forest(int limit) {
        this.limit = limit;
    }

    void add(Entry entry) {
        Entry parent = entry.parent;
        boolean outline = parent == null || (parent.kind == Entry.Kind.RUN && entry.kind == Entry.Kind.STEP);
        entry.kept = (parent == null || parent.kept) && size < (outline ? limit : limit - limit / 10);
        if (entry.kept) {
            siblings(entry).add(entry);
            size++;
        } else {
            countOut(entry, 1);
        }
    }

    void ended(Entry entry) {
        Entry parent = entry.parent;
        if (entry.eventful && parent != null) {
            parent.eventful = true;
        }
        boolean repeats = parent == null
                ? runs.size() > 1
                : entry.kind == Entry.Kind.ITEM
                        || entry.kind == Entry.Kind.UNDO
                        || (entry.kind == Entry.Kind.WAIT && entry.name.equals(FlowEvent.WaitKind.POLL.name()));
        if (entry.kept && repeats && !entry.eventful && size > limit / 2) {
            List<Entry> siblings = siblings(entry);
            siblings.remove(siblings.lastIndexOf(entry));
            entry.kept = false;
            int freed = entry.size();
            size -= freed;
            countOut(entry, freed);
        }
    }

    private void countOut(Entry entry, int entries) {
        leftOut += entries;
        if (entry.parent == null) {
            runsLeftOut++;
        } else if (entry.kind != Entry.Kind.WAIT) {
            entry.parent.leftOut++;
        }
    }

    private List<Entry> siblings(Entry entry) {
        return entry.parent == null ? runs : entry.parent.children;
    }
}
