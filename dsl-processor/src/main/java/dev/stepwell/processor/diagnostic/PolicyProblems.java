package dev.stepwell.processor.diagnostic;

import static dev.stepwell.processor.diagnostic.Words.name;
import static dev.stepwell.processor.diagnostic.Words.quote;
import static dev.stepwell.processor.diagnostic.Words.type;
import static dev.stepwell.processor.diagnostic.Words.typeUnlike;

import dev.stepwell.dsl.internal.LimitPolicy;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** The catalogue of mistakes in the values of annotations, and in how annotations are combined. */
public final class PolicyProblems {
    private PolicyProblems() {}

    public static Problem badDuration(Site site, String text, String reason) {
        return Tag.BAD_DURATION.at(site, quote(text) + " is not a duration", reason);
    }

    public static Problem badShare(Site site, String text, String reason) {
        return Tag.BAD_SHARE.at(site, quote(text) + " is not a count or a percentage", reason);
    }

    public static Problem badRate(Site site, String text, String reason) {
        return Tag.BAD_RATE.at(site, quote(text) + " is not a rate", reason);
    }

    /** {@code range} completes "use ...", such as {@code at least 1}. */
    public static Problem badBound(Site site, String attribute, Object value, String range) {
        return Tag.BAD_BOUND.at(site, attribute + " cannot be " + value, "use " + range);
    }

    public static Problem neverRetried(Site site, TypeMirror on, TypeMirror abortOn) {
        return Tag.BAD_FILTER.at(
                site,
                type(on) + " is listed in on, but would never be retried",
                "abortOn lists " + type(abortOn) + ", and abortOn wins",
                "remove one of the two, or narrow abortOn");
    }

    public static Problem budgetWithoutLoop(Site site) {
        return Tag.NO_EFFECT.at(
                site,
                "budget has no effect here",
                "a budget is shared by the calls of a loop, and " + name(site.element()) + " has no loop",
                "remove it; max bounds the retries of one call");
    }

    public static Problem upToWithoutPause(Site site) {
        return Tag.NO_EFFECT.at(
                site, "upTo has no effect here", "there is no pause to double", "set every, or remove upTo");
    }

    public static Problem fromUnused(Site site) {
        return Tag.NO_EFFECT.at(
                site,
                "from has no effect here",
                "nothing receives the starting value",
                "add a @Previous parameter, or remove from");
    }

    public static Problem hintWithoutRejection(Site site) {
        return Tag.NO_EFFECT.at(
                site,
                "retryAfter has no effect here",
                "its helper takes the step's value, but no value is ever retried",
                "add whenResult, or let the helper take the exception");
    }

    public static Problem notIterable(Site site, String path, TypeMirror type) {
        return Tag.NOT_ITERABLE.at(
                site,
                quote(path) + " is " + type(type) + ", which has no items",
                "name a Collection, array, Map, Iterable or Stream, or a path to one");
    }

    public static Problem missingItem(Element step, String items) {
        return Tag.MISSING_ITEM.at(
                Site.of(step),
                "step " + name(step) + " has no parameter for the items of " + quote(items),
                "add a first parameter, with no annotation, that takes one item");
    }

    public static Problem itemNotFirst(Element parameter) {
        return Tag.MISSING_ITEM.at(
                Site.of(parameter),
                "a loop passes its item to the first parameter, and " + name(parameter) + " is not first",
                "move it to the front");
    }

    public static Problem streamReused(Site site, String path, Element first) {
        return Tag.STREAM_REUSED.at(
                site,
                quote(path) + " is a Stream, which can be read only once",
                "step " + name(first) + " reads it too",
                "make it a List");
    }

    public static Problem lastPageOnly(Site site, String key, Element pager) {
        return Tag.LAST_PAGE_ONLY.at(
                site,
                "this loop would see only the last page of " + quote(key),
                "step " + name(pager) + " has a @Previous parameter, and keeps just its last value",
                "set collect = true there, and loop over the pages or over a step that joins them");
    }

    public static Problem fromMissing(Site site, Element step) {
        return Tag.BAD_FROM.at(
                site,
                "@While tests its condition before the first call of " + name(step)
                        + ", so it needs a value to start with",
                "add from = \"key\", or use @Until, which calls first");
    }

    public static Problem fromOnVoid(Site site, Element step) {
        return Tag.BAD_FROM.at(
                site,
                "step " + name(step) + " has no value, so it cannot start from one",
                "return a value, or remove from");
    }

    public static Problem fromMismatch(Site site, String path, TypeMirror actual, TypeMirror value) {
        return Tag.TYPE_MISMATCH.at(
                site,
                quote(path) + " cannot stand in for the step's first value",
                "it is:          " + typeUnlike(actual, value),
                "the step gives: " + typeUnlike(value, actual),
                "name a key of the step's own type");
    }

    public static Problem fromReadByName(Site site, String path) {
        return Tag.BAD_FROM.at(
                site,
                "this parameter would receive the starting value " + quote(path) + " on every call",
                "mark it @Previous to receive the last call's value");
    }

    public static Problem groupSplit(Site site, String group, Element earlier, Element between) {
        return Tag.BAD_GROUP.at(
                site,
                "the steps of group " + quote(group) + " are not adjacent",
                "step " + name(between) + " stands between this one and " + name(earlier),
                "move them together, or name another group");
    }

    public static Problem groupRead(Site site, String key, String group) {
        return Tag.BAD_GROUP.at(
                site,
                "key " + quote(key) + " is not ready, as its step runs together with this one",
                "both are in group " + quote(group),
                "take this step out of the group");
    }

    public static Problem limiterMismatch(Site site, String name, LimitPolicy here, LimitPolicy first, Element step) {
        return Tag.LIMITER_MISMATCH.at(
                site,
                "limiter " + quote(name) + " has two rates",
                "here: " + here.rate() + " with burst " + here.burst(),
                "in step " + name(step) + ": " + first.rate() + " with burst " + first.burst(),
                "give both the same rate and burst, or different names");
    }
}
