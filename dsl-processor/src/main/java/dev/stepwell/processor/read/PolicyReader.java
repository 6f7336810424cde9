package dev.stepwell.processor.read;

import dev.stepwell.dsl.CircuitBreaker;
import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Timeout;
import dev.stepwell.dsl.While;
import dev.stepwell.dsl.internal.BackoffPolicy;
import dev.stepwell.dsl.internal.BreakerPolicy;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.FallbackPolicy;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.dsl.internal.Rate;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.Share;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.dsl.internal.UndoPolicy;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.model.Bindings;
import dev.stepwell.processor.model.Injected.Kind;
import dev.stepwell.processor.model.Invocation;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.Role;
import dev.stepwell.processor.model.Use;
import dev.stepwell.processor.model.Uses;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Turns the annotations of one step into its policy. */
final class PolicyReader {
    private static final ControlPolicy PLAIN = new ControlPolicy(null, null, false, false, false, null);

    private final Reading reading;
    private final Values values;
    private final Bindings bindings;
    private final Map<String, TypeElement> exceptions = new HashMap<>();

    PolicyReader(Reading reading, Bindings bindings) {
        this.reading = reading;
        this.values = new Values(reading);
        this.bindings = bindings;
    }

    /** Reads the policy; {@code retry} is the step's own annotation or the class's. */
    StepPolicy read(Uses step, String key, boolean secondOfPair, @Nullable Use retry) {
        Use loop = step.loop();
        Use fallback = step.find(Fallback.class);
        return new StepPolicy(
                reading.type.getSimpleName().toString(),
                bindings.call().name(),
                key,
                bindings.reads().stream()
                        .map(read -> read.key().name())
                        .distinct()
                        .toList(),
                Stream.concat(Stream.ofNullable(bindings.from()), bindings.readsOfCalls().stream())
                        .anyMatch(KeyRead::canFail),
                bindings.invocations().anyMatch(invocation -> invocation.takes(Kind.ATTEMPT)),
                control(step.get(Step.class), secondOfPair),
                loop == null ? null : loop(loop),
                fallback == null
                        ? null
                        : new FallbackPolicy(fallback.text("value").value(), exceptions(fallback, "on")),
                retry == null ? null : retry(retry, loop != null, takes(Kind.CAUSE, Role.RETRY_WHEN, Role.RETRY_AFTER)),
                breaker(step.find(CircuitBreaker.class)),
                limit(step.find(RateLimit.class)),
                timeout(step),
                undo());
    }

    /** Returns the exception classes that the policy names, by binary name. */
    Map<String, TypeElement> exceptions() {
        return Map.copyOf(exceptions);
    }

    private static ControlPolicy control(Use step, boolean otherwise) {
        return new ControlPolicy(
                step.stringIfSet("when"),
                step.stringIfSet("unless"),
                otherwise,
                step.flag("optional"),
                step.flag("always"),
                step.stringIfSet("parallel"));
    }

    private LoopPolicy loop(Use loop) {
        boolean items = loop.is(Loop.class);
        return new LoopPolicy(
                items ? LoopPolicy.Kind.ITEMS : loop.is(While.class) ? LoopPolicy.Kind.WHILE : LoopPolicy.Kind.UNTIL,
                values.count(loop, "max", 1),
                bindings.items() == null ? null : bindings.items().text(),
                items ? loop.stringIfSet("until") : loop.text("value").value(),
                bindings.from() == null ? null : bindings.from().text(),
                bindings.invocations().anyMatch(Invocation::takesPrevious),
                tolerance(loop),
                items ? concurrency(loop) : 1,
                pause(loop),
                loop.flag("collect"),
                loop.has("onMax") ? loop.constant("onMax", OnMax.class) : OnMax.FAIL);
    }

    private int concurrency(Use loop) {
        int workers = values.count(loop, "concurrency", 1);
        if (workers > LoopPolicy.MOST_CONCURRENCY) {
            values.refuse(
                    loop,
                    "concurrency",
                    PolicyText.number(workers),
                    "at most " + PolicyText.number(LoopPolicy.MOST_CONCURRENCY));
        }
        return workers;
    }

    private @Nullable Share tolerance(Use loop) {
        Share share = values.shareIfSet(loop, "tolerate");
        if (share != null && share.relative() && share.amount() > 100) {
            values.refuse(loop, "tolerate", share, "at most 100%");
            return null;
        }
        return share;
    }

    private BackoffPolicy pause(Use loop) {
        boolean grows = loop.stringIfSet("upTo") != null;
        Duration every = loop.stringIfSet("every") == null ? Duration.ZERO : values.duration(loop, "every");
        Duration upTo = grows ? values.duration(loop, "upTo") : every;
        if (every == null || upTo == null) {
            return LoopPolicy.pause(Duration.ZERO, Duration.ZERO);
        }
        if (grows && every.isZero()) {
            reading.report(PolicyProblems.upToWithoutPause(loop.site("upTo")));
        } else if (upTo.compareTo(every) < 0) {
            values.refuse(loop, "upTo", "below every", "at least " + Durations.format(every));
        }
        return LoopPolicy.pause(every, upTo);
    }

    private RetryPolicy retry(Use retry, boolean loops, boolean narrowSubject) {
        Share budget = values.shareIfSet(retry, "budget");
        return new RetryPolicy(
                values.count(retry, "max", 0),
                retry.has("backoff") ? backoff(retry.nested("backoff")) : BackoffPolicy.DEFAULT,
                exceptions(retry, "on"),
                exceptions(retry, "abortOn"),
                retry.stringIfSet("when"),
                retry.stringIfSet("whenResult"),
                retry.stringIfSet("retryAfter"),
                narrowSubject,
                values.positiveIfSet(retry, "within"),
                loops ? budget : null);
    }

    private BackoffPolicy backoff(Use backoff) {
        Duration initial = values.duration(backoff, "initial");
        Duration max = values.duration(backoff, "max");
        double multiplier = backoff.number("multiplier").doubleValue();
        if (!Double.isFinite(multiplier) || multiplier < 1) {
            values.refuse(backoff, "multiplier", multiplier, "a finite number of at least 1");
            multiplier = 1;
        }
        if (initial == null || max == null) {
            return BackoffPolicy.DEFAULT;
        }
        if (max.compareTo(initial) < 0) {
            String range = "a max of at least " + Durations.format(initial) + "; it is " + Durations.format(max);
            values.refuse(
                    backoff,
                    backoff.has("max") ? "max" : "initial",
                    backoff.has("max") ? "below initial" : "above max",
                    range);
        }
        return new BackoffPolicy(initial, multiplier, max, backoff.constant("jitter", Jitter.class));
    }

    private @Nullable BreakerPolicy breaker(@Nullable Use breaker) {
        if (breaker == null) {
            return null;
        }
        int failures = values.count(breaker, "failures", 1);
        Duration coolDown = values.positive(breaker, "coolDown");
        return coolDown == null ? null : new BreakerPolicy(failures, coolDown);
    }

    private @Nullable LimitPolicy limit(@Nullable Use limit) {
        if (limit == null) {
            return null;
        }
        int burst = (int) values.atLeast(limit, "burst", 1, 0);
        Rate rate = values.rate(limit);
        return rate == null || burst == 0 ? null : new LimitPolicy(rate, burst, limit.stringIfSet("name"));
    }

    private @Nullable Duration timeout(Uses method) {
        Use timeout = method.find(Timeout.class);
        return timeout == null ? null : values.positive(timeout, "value");
    }

    private @Nullable UndoPolicy undo() {
        Invocation undo = bindings.helpers().get(Role.UNDO);
        if (undo == null) {
            return null;
        }
        Uses annotations = Uses.on(undo.method());
        Use retry = annotations.find(Retry.class);
        StepPolicy helper = new StepPolicy(
                reading.type.getSimpleName().toString(),
                undo.name(),
                undo.name(),
                List.of(),
                false,
                takes(Kind.ATTEMPT, Role.UNDO, Role.RETRY_UNDO_WHEN, Role.RETRY_UNDO_AFTER),
                PLAIN,
                null,
                null,
                retry == null
                        ? null
                        : retry(retry, false, takes(Kind.CAUSE, Role.RETRY_UNDO_WHEN, Role.RETRY_UNDO_AFTER)),
                null,
                null,
                timeout(annotations),
                null);
        return new UndoPolicy(helper, undo.takes(Kind.OPTIONAL_VALUE));
    }

    private boolean takes(Kind kind, Role... roles) {
        return Stream.of(roles)
                .flatMap(role -> Stream.ofNullable(bindings.helpers().get(role)))
                .anyMatch(helper -> helper.takes(kind));
    }

    private List<String> exceptions(Use use, String attribute) {
        List<String> names = new ArrayList<>();
        for (Located<TypeMirror> entry : use.types(attribute)) {
            TypeMirror type = reading.types.require(entry.value(), use.element());
            if (type instanceof DeclaredType declared && reading.mention(type, entry.site())) {
                TypeElement element = (TypeElement) declared.asElement();
                String name = reading.types.elements().getBinaryName(element).toString();
                exceptions.put(name, element);
                names.add(name);
            }
        }
        return List.copyOf(names);
    }
}
