package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.stepwell.dsl.Jitter;
import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.internal.BackoffPolicy;
import dev.stepwell.dsl.internal.BreakerPolicy;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.FallbackPolicy;
import dev.stepwell.dsl.internal.LimitPolicy;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.PolicyBuilder;
import dev.stepwell.dsl.internal.RetryPolicy;
import dev.stepwell.dsl.internal.Share;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.dsl.internal.UndoPolicy;
import dev.stepwell.processor.model.StepModel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Spells a policy as a chain of {@link PolicyBuilder} calls, leaving out whatever has its default. */
final class PolicyCode {
    private final Map<String, TypeElement> exceptions;
    private final CodeBlock.Builder chain = CodeBlock.builder();

    private PolicyCode(Map<String, TypeElement> exceptions) {
        this.exceptions = exceptions;
    }

    static CodeBlock of(StepModel step) {
        return CodeBlock.of("$L$>$>\n.build()$<$<", new PolicyCode(step.exceptions()).builder(step.policy()));
    }

    private CodeBlock builder(StepPolicy step) {
        chain.add("$T.of($L, $L)$>$>", StepPolicy.class, Code.string(step.workflow()), Code.string(step.name()));
        text("defines", step.key().equals(step.name()) ? null : step.key());
        list("reads", step.reads().stream().map(Code::string));
        flag("followsPaths", step.followsPaths());
        flag("takesAttempt", step.takesAttempt());
        control(step.control());
        Optional.ofNullable(step.loop()).ifPresent(this::loop);
        Optional.ofNullable(step.fallback()).ifPresent(this::fallback);
        Optional.ofNullable(step.retry()).ifPresent(this::retry);
        Optional.ofNullable(step.breaker()).ifPresent(this::breaker);
        Optional.ofNullable(step.limit()).ifPresent(this::limit);
        duration("timeout", step.timeout());
        Optional.ofNullable(step.undo()).ifPresent(this::undo);
        return chain.add("$<$<").build();
    }

    private void control(ControlPolicy control) {
        text("when", control.when());
        text("unless", control.unless());
        flag("otherwise", control.otherwise());
        flag("optional", control.optional());
        flag("always", control.always());
        text("parallel", control.parallel());
    }

    private void loop(LoopPolicy loop) {
        if (loop.kind() == LoopPolicy.Kind.ITEMS) {
            call("loop", Code.string(loop.items()), Code.number(loop.max()));
            text("until", loop.condition());
        } else {
            call(
                    loop.kind() == LoopPolicy.Kind.WHILE ? "repeatWhile" : "repeatUntil",
                    Code.string(loop.condition()),
                    Code.number(loop.max()));
        }
        text("from", loop.from());
        flag("takesPrevious", loop.previous());
        share("tolerate", loop.tolerate());
        if (loop.concurrency() > 1) {
            call("concurrency", Code.number(loop.concurrency()));
        }
        if (!loop.pause().initial().isZero()) {
            list(
                    "every",
                    Stream.of(loop.pause().initial(), loop.pause().max())
                            .distinct()
                            .map(Code::duration));
        }
        flag("collect", loop.collect());
        flag("continueAtMax", loop.onMax() == OnMax.CONTINUE);
    }

    private void fallback(FallbackPolicy fallback) {
        list("fallback", Stream.concat(Stream.of(Code.string(fallback.helper())), classes(fallback.on())));
    }

    private void retry(RetryPolicy retry) {
        call("retry", Code.number(retry.max()));
        BackoffPolicy backoff = retry.backoff();
        if (!backoff.equals(BackoffPolicy.DEFAULT)) {
            CodeBlock jitter =
                    CodeBlock.of("$T.$L", Jitter.class, backoff.jitter().name());
            call(
                    "backoff",
                    Code.duration(backoff.initial()),
                    Code.decimal(backoff.multiplier()),
                    Code.duration(backoff.max()),
                    jitter);
        }
        list("retryOn", classes(retry.on()));
        list("abortOn", classes(retry.abortOn()));
        text("retryWhen", retry.when());
        text("retryWhenResult", retry.whenResult());
        text("retryAfter", retry.retryAfter());
        flag("narrowSubject", retry.narrowSubject());
        duration("within", retry.within());
        share("budget", retry.budget());
    }

    private void breaker(BreakerPolicy breaker) {
        call("circuitBreaker", Code.number(breaker.failures()), Code.duration(breaker.coolDown()));
    }

    private void limit(LimitPolicy limit) {
        call(
                "rateLimit",
                Code.number(limit.rate().calls()),
                Code.duration(limit.rate().per()),
                Code.number(limit.burst()),
                Code.string(limit.name()));
    }

    private void undo(UndoPolicy undo) {
        call(undo.failedCallsToo() ? "undoEvenIfFailed" : "undo", new PolicyCode(exceptions).builder(undo.helper()));
    }

    private Stream<CodeBlock> classes(List<String> names) {
        return names.stream()
                .map(name -> CodeBlock.of("$T.class", ClassName.get(Objects.requireNonNull(exceptions.get(name)))));
    }

    private void flag(String method, boolean set) {
        if (set) {
            call(method);
        }
    }

    private void text(String method, @Nullable String text) {
        list(method, Stream.ofNullable(text).map(Code::string));
    }

    private void duration(String method, @Nullable Duration duration) {
        list(method, Stream.ofNullable(duration).map(Code::duration));
    }

    private void share(String method, @Nullable Share share) {
        if (share != null) {
            call(
                    method,
                    CodeBlock.of(
                            "$T.$L($L)",
                            Share.class,
                            share.relative() ? "percent" : "count",
                            Code.decimal(share.amount())));
        }
    }

    /** Adds the call if it has any argument. */
    private void list(String method, Stream<CodeBlock> arguments) {
        CodeBlock[] all = arguments.toArray(CodeBlock[]::new);
        if (all.length > 0) {
            call(method, all);
        }
    }

    private void call(String method, CodeBlock... arguments) {
        chain.add("\n.$L($L)", method, Code.list(Stream.of(arguments)));
    }
}
