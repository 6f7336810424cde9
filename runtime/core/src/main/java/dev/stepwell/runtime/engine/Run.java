package dev.stepwell.runtime.engine;

import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.RunInfo;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the workflows of one run share. Its id is made when it is first needed. */
final class Run implements RunInfo {
    private static final int LONGEST_ID = 1000;

    final Wiring wiring;

    /** Whether the host may answer from a record. */
    final boolean durable;

    /** The order of the next undoable call; guarded through {@link Host#atomically} by this. */
    long nextUndo;

    private final @Nullable AbstractFlow<?, ?, ?> flow;
    private final @Nullable Node<?, ?, ?, ?, ?> alone;
    private final boolean anonymous;
    private @Nullable String id;

    private Run(
            Wiring wiring,
            @Nullable AbstractFlow<?, ?, ?> flow,
            @Nullable Node<?, ?, ?, ?, ?> alone,
            @Nullable String id,
            boolean durable,
            boolean anonymous) {
        this.anonymous = anonymous;
        this.wiring = wiring;
        this.flow = flow;
        this.alone = alone;
        this.id = id;
        this.durable = durable;
    }

    static Run of(AbstractFlow<?, ?, ?> flow, @Nullable String id, boolean durable) {
        return new Run(flow.wiring, flow, null, id, durable, false);
    }

    /** Returns what stands for every run of a flow, until it needs an id or has something to undo. Most never do. */
    static Run anonymous(AbstractFlow<?, ?, ?> flow) {
        return new Run(flow.wiring, flow, null, null, false, true);
    }

    static Run of(Node<?, ?, ?, ?, ?> node) {
        return new Run(node.wiring, null, node, null, false, false);
    }

    static String checkId(@Nullable String id) {
        if (id == null || id.isBlank() || id.length() > LONGEST_ID) {
            throw new IllegalArgumentException(
                    "a run id must not be null or blank, nor longer than " + LONGEST_ID + " characters");
        }
        return id;
    }

    /** Returns this run, or one of its own in place of an anonymous one. */
    Run identified() {
        return anonymous ? of(Objects.requireNonNull(flow), null, false) : this;
    }

    @Override
    public String workflow() {
        return flow != null ? flow.name : Objects.requireNonNull(alone).policy.workflow();
    }

    @Override
    public synchronized String id() {
        if (id == null) {
            id = UUID.randomUUID().toString();
        }
        return id;
    }

    @Override
    public FlowClock clock() {
        return wiring.options.clock();
    }

    String flowName() {
        return Objects.requireNonNull(flow != null ? flow : alone).getClass().getName();
    }

    /** Returns a number from {@code least} to {@code most} that depends only on the seed and the path. */
    long draw(CallPath path, long least, long most) {
        OptionalLong seed = wiring.options.seed();
        long hash = seed.isPresent() ? seed.getAsLong() : hash(0, id());
        return least + new SplittableRandom(hash(hash, path.toString())).nextLong(most - least + 1);
    }

    Node<?, ?, ?, ?, ?> nodeAt(CallPath path) {
        if (path.parent() != null) {
            return Objects.requireNonNull(nodeAt(path.parent()).child).node(path.step());
        }
        return flow != null ? flow.node(path.step()) : Objects.requireNonNull(alone);
    }

    Site<?, ?, ?> siteAt(CallPath path) {
        Node<?, ?, ?, ?, ?> node = nodeAt(path);
        return path.undo() ? Objects.requireNonNull(node.undo) : node;
    }

    @Override
    public String toString() {
        return workflow() + " run";
    }

    /** FNV-1a, going on from {@code start}. */
    private static long hash(long start, String text) {
        long hash = start;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }
}
