package dev.stepwell.processor.diagnostic;

import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of problem. Users search for a tag's text, so it never changes. */
public enum Tag {
    MISSING_RUNTIME,
    BAD_WORKFLOW,
    NO_STEPS,
    BAD_INPUT,
    BAD_OUTPUT,
    BAD_METHOD,
    BAD_RETURN,
    STRAY_ANNOTATION,
    HIDDEN_TYPE,
    UNRESOLVED_TYPE,
    NAME_CLASH,
    TOO_LARGE,
    BAD_NAME,
    UNKNOWN_KEY,
    KEY_BELOW,
    DUPLICATE_KEY,
    UNKNOWN_MEMBER,
    TYPE_MISMATCH,
    ABSENT_KEY,
    PARTIAL_KEY,
    VOID_KEY,
    SHADOWED_KEY,
    BAD_PARAMETER,
    NOT_ITERABLE,
    MISSING_ITEM,
    STREAM_REUSED,
    LAST_PAGE_ONLY,
    BAD_FROM,
    UNKNOWN_HELPER,
    BAD_SUBJECT,
    BAD_DURATION,
    BAD_SHARE,
    BAD_RATE,
    BAD_BOUND,
    BAD_FILTER,
    CONFLICT,
    NO_EFFECT,
    ALWAYS_READS_VALUE,
    BAD_GROUP,
    LIMITER_MISMATCH,
    BAD_SUBFLOW,
    RECURSIVE_SUBFLOW,
    DEEP_LOOPS,
    TOO_MANY_CALLS,
    CANNOT_WRITE;

    /** Returns the tag as messages show it, such as {@code unknown-key}. */
    public String text() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns whether the problem stops the build. */
    public boolean isError() {
        return this != DEEP_LOOPS;
    }

    /** Returns a problem of this kind. Empty details are left out. */
    Problem at(Site site, String fact, String... details) {
        return new Problem(
                this,
                site,
                fact,
                Stream.of(details).filter(line -> !line.isEmpty()).toList());
    }
}
