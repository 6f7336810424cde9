package dev.stepwell.benchmarks.work;

import java.util.List;

/** The jobs. Every call has 3 retries with no wait. */
public enum Workload {
    CALL(Group.HEADLINE, Via.NODE, "one call that succeeds", 1),
    RETRY(Group.HEADLINE, Via.NODE, "one call that fails twice", 1),
    LOOP(Group.HEADLINE, Via.FLOW, "a loop", 500),
    FLAKY_LOOP(Group.HEADLINE, Via.FLOW, "every tenth item fails once", 500),
    CHAIN(Group.HEADLINE, Via.FLOW, "ten steps in a chain", 1),
    TIMEOUT(Group.HEADLINE, Via.NODE, "a call with a 10 s timeout", 1),
    GUARDS(Group.HEADLINE, Via.NODE, "a call with a breaker and a limiter", 1),
    THREADS(Group.HEADLINE, Via.NODE, "a call from two threads", 1),
    COLD(Group.HEADLINE, Via.NODE, "building and the first call in a new JVM", 1),

    POOL(Group.EXTRAS, Via.FLOW, "calls of 10 ms, 100 at a time", 2_000),
    SETBACKS_CALL(Group.EXTRAS, Via.NODE, "`call`, counting failures and retries", 1),
    SETBACKS_LOOP(Group.EXTRAS, Via.FLOW, "`loop`, counting failures and retries", 500),
    SETBACKS_FLAKY_LOOP(Group.EXTRAS, Via.FLOW, "`flaky-loop`, counting failures and retries", 500),
    HEARD_CALL(Group.EXTRAS, Via.NODE, "`call`, counting all events", 1),
    HEARD_LOOP(Group.EXTRAS, Via.FLOW, "`loop`, counting all events", 500),
    RUN(Group.EXTRAS, Via.FLOW, "the fixed cost of a run, with one call", 1),
    BUILD(Group.EXTRAS, Via.BOTH, "building the policy, and one call", 1),

    ITEMS(Group.FEATURES, Via.BOTH, "a loop"),
    POLLING(Group.FEATURES, Via.BOTH, "polls until done"),
    PAGING(Group.FEATURES, Via.BOTH, "collects pages"),
    SUBFLOWS(Group.FEATURES, Via.BOTH, "two steps for each item"),
    BRANCHES(Group.FEATURES, Via.BOTH, "one of two steps for each item"),
    UNDO(Group.FEATURES, Via.BOTH, "a further item fails, and all are undone"),
    FALLBACKS(Group.FEATURES, Via.BOTH, "every tenth item falls back"),
    ASYNC(Group.FEATURES, Via.BOTH, "each call returns a future"),
    NODES(Group.FEATURES, Via.NODE, "a loop in a `@Nodes` class"),
    FAILING(Group.FEATURES, Via.BOTH, "a further item fails, and the run throws"),

    LINEAR(Group.SCALE, Via.BOTH, "a loop, per item", 100_000, Input.MAX),
    RETAINED(Group.SCALE, Via.BOTH, "what a loop's result holds, per item", Input.MAX);

    /** The tables. */
    public enum Group {
        HEADLINE,
        EXTRAS,
        FEATURES,
        SCALE
    }

    /** Which of Stepwell's interfaces are measured. */
    public enum Via {
        FLOW,
        NODE,
        BOTH
    }

    public final Group group;
    public final Via via;
    public final String description;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    public final List<Integer> sizes;

    Workload(Group group, Via via, String description) {
        this(group, via, description, 1, 500, 100_000);
    }

    Workload(Group group, Via via, String description, Integer... sizes) {
        this.group = group;
        this.via = via;
        this.description = description;
        this.sizes = List.of(sizes);
    }

    /** Returns the same job with no listener. */
    public Workload withoutListener() {
        return switch (this) {
            case SETBACKS_CALL, HEARD_CALL -> CALL;
            case SETBACKS_LOOP, HEARD_LOOP -> LOOP;
            case SETBACKS_FLAKY_LOOP -> FLAKY_LOOP;
            default -> this;
        };
    }

    /** Makes the input with so many items. */
    public Input input(int size) {
        return Input.of(size, this == UNDO || this == FAILING);
    }
}
