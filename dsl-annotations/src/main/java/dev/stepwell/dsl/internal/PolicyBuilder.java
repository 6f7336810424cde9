package dev.stepwell.dsl.internal;

import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.OnMax;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets generated code state a {@link StepPolicy} in the annotations' words, leaving out what has its default. The
 * processor has checked the values.
 */
public final class PolicyBuilder {
    private final String workflow;
    private final String name;
    private String key;
    private List<String> reads = List.of();
    private boolean followsPaths;
    private boolean takesAttempt;

    private @Nullable String when;
    private @Nullable String unless;
    private boolean otherwise;
    private boolean optional;
    private boolean always;
    private @Nullable String parallel;

    private LoopPolicy.@Nullable Kind kind;
    private int iterations;
    private @Nullable String items;
    private @Nullable String condition;
    private @Nullable String from;
    private boolean previous;
    private @Nullable Share tolerate;
    private int concurrency = 1;
    private Duration every = Duration.ZERO;
    private Duration upTo = Duration.ZERO;
    private boolean collect;
    private boolean continueAtMax;

    private int retries = -1;
    private BackoffPolicy backoff = BackoffPolicy.DEFAULT;
    private List<String> on = List.of();
    private List<String> abortOn = List.of();
    private @Nullable String retryWhen;
    private @Nullable String whenResult;
    private @Nullable String retryAfter;
    private boolean narrowSubject;
    private @Nullable Duration within;
    private @Nullable Share budget;

    private @Nullable FallbackPolicy fallback;
    private @Nullable BreakerPolicy breaker;
    private @Nullable LimitPolicy limit;
    private @Nullable Duration timeout;
    private @Nullable UndoPolicy undo;

    PolicyBuilder(String workflow, String name) {
        this.workflow = workflow;
        this.name = name;
        this.key = name;
    }

    public PolicyBuilder defines(String key) {
        this.key = key;
        return this;
    }

    public PolicyBuilder reads(String... keys) {
        reads = List.of(keys);
        return this;
    }

    public PolicyBuilder followsPaths() {
        followsPaths = true;
        return this;
    }

    public PolicyBuilder takesAttempt() {
        takesAttempt = true;
        return this;
    }

    public PolicyBuilder when(String helper) {
        when = helper;
        return this;
    }

    public PolicyBuilder unless(String helper) {
        unless = helper;
        return this;
    }

    public PolicyBuilder otherwise() {
        otherwise = true;
        return this;
    }

    public PolicyBuilder optional() {
        optional = true;
        return this;
    }

    public PolicyBuilder always() {
        always = true;
        return this;
    }

    public PolicyBuilder parallel(String group) {
        parallel = group;
        return this;
    }

    public PolicyBuilder loop(String items, int max) {
        this.items = items;
        return iterate(LoopPolicy.Kind.ITEMS, max);
    }

    public PolicyBuilder repeatWhile(String helper, int max) {
        return until(helper).iterate(LoopPolicy.Kind.WHILE, max);
    }

    public PolicyBuilder repeatUntil(String helper, int max) {
        return until(helper).iterate(LoopPolicy.Kind.UNTIL, max);
    }

    public PolicyBuilder until(String helper) {
        condition = helper;
        return this;
    }

    public PolicyBuilder from(String key) {
        from = key;
        return this;
    }

    public PolicyBuilder takesPrevious() {
        previous = true;
        return this;
    }

    public PolicyBuilder tolerate(Share failures) {
        tolerate = failures;
        return this;
    }

    public PolicyBuilder concurrency(int items) {
        concurrency = items;
        return this;
    }

    public PolicyBuilder every(Duration pause) {
        return every(pause, pause);
    }

    public PolicyBuilder every(Duration pause, Duration upTo) {
        this.every = pause;
        this.upTo = upTo;
        return this;
    }

    public PolicyBuilder collect() {
        collect = true;
        return this;
    }

    public PolicyBuilder continueAtMax() {
        continueAtMax = true;
        return this;
    }

    public PolicyBuilder retry(int max) {
        retries = max;
        return this;
    }

    public PolicyBuilder backoff(Duration initial, double multiplier, Duration max, Jitter jitter) {
        backoff = new BackoffPolicy(initial, multiplier, max, jitter);
        return this;
    }

    public PolicyBuilder retryOn(Class<?>... exceptions) {
        on = names(exceptions);
        return this;
    }

    public PolicyBuilder abortOn(Class<?>... exceptions) {
        abortOn = names(exceptions);
        return this;
    }

    public PolicyBuilder retryWhen(String helper) {
        retryWhen = helper;
        return this;
    }

    public PolicyBuilder retryWhenResult(String helper) {
        whenResult = helper;
        return this;
    }

    public PolicyBuilder retryAfter(String helper) {
        retryAfter = helper;
        return this;
    }

    public PolicyBuilder narrowSubject() {
        narrowSubject = true;
        return this;
    }

    public PolicyBuilder within(Duration time) {
        within = time;
        return this;
    }

    public PolicyBuilder budget(Share retries) {
        budget = retries;
        return this;
    }

    public PolicyBuilder fallback(String helper, Class<?>... on) {
        fallback = new FallbackPolicy(helper, names(on));
        return this;
    }

    public PolicyBuilder circuitBreaker(int failures, Duration coolDown) {
        breaker = new BreakerPolicy(failures, coolDown);
        return this;
    }

    public PolicyBuilder rateLimit(int calls, Duration per, int burst, @Nullable String name) {
        limit = new LimitPolicy(new Rate(calls, per), burst, name);
        return this;
    }

    public PolicyBuilder timeout(Duration time) {
        timeout = time;
        return this;
    }

    public PolicyBuilder undo(PolicyBuilder helper) {
        undo = new UndoPolicy(helper.build(), false);
        return this;
    }

    public PolicyBuilder undoEvenIfFailed(PolicyBuilder helper) {
        undo = new UndoPolicy(helper.build(), true);
        return this;
    }

    public StepPolicy build() {
        ControlPolicy control = new ControlPolicy(when, unless, otherwise, optional, always, parallel);
        LoopPolicy loop = kind == null
                ? null
                : new LoopPolicy(
                        kind,
                        iterations,
                        items,
                        condition,
                        from,
                        previous,
                        tolerate,
                        concurrency,
                        LoopPolicy.pause(every, upTo),
                        collect,
                        continueAtMax ? OnMax.CONTINUE : OnMax.FAIL);
        RetryPolicy retry = retries < 0
                ? null
                : new RetryPolicy(
                        retries,
                        backoff,
                        on,
                        abortOn,
                        retryWhen,
                        whenResult,
                        retryAfter,
                        narrowSubject,
                        within,
                        budget);
        return new StepPolicy(
                workflow,
                name,
                key,
                reads,
                followsPaths,
                takesAttempt,
                control,
                loop,
                fallback,
                retry,
                breaker,
                limit,
                timeout,
                undo);
    }

    private PolicyBuilder iterate(LoopPolicy.Kind kind, int max) {
        this.kind = kind;
        this.iterations = max;
        return this;
    }

    private static List<String> names(Class<?>[] types) {
        List<String> names = new ArrayList<>();
        for (Class<?> type : types) {
            names.add(type.getName());
        }
        return List.copyOf(names);
    }
}
