package dev.stepwell.processor.diagnostic;

import static dev.stepwell.processor.diagnostic.Words.list;
import static dev.stepwell.processor.diagnostic.Words.name;
import static dev.stepwell.processor.diagnostic.Words.quote;
import static dev.stepwell.processor.diagnostic.Words.suggestion;
import static dev.stepwell.processor.diagnostic.Words.type;
import static dev.stepwell.processor.diagnostic.Words.typeUnlike;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The catalogue of mistakes in defining and reading keys. */
public final class KeyProblems {
    private KeyProblems() {}

    public static Problem badName(Site site, String text) {
        return Tag.BAD_NAME.at(
                site, quote(text) + " cannot be the name of a key", "use a Java identifier, such as \"jobId\"");
    }

    public static Problem badPath(Site site, String text) {
        return Tag.BAD_NAME.at(
                site,
                quote(text) + " is neither a key nor a path",
                "write Java identifiers with dots between them, such as \"ticket.comments\"");
    }

    /** {@code likely} is a step above that gives the wanted type and has not named its key. */
    public static Problem unknownKey(
            Site site, String key, Element step, Map<String, TypeMirror> available, @Nullable Element likely) {
        String fix = likely == null
                ? "add it to the input record, or define it in a step above"
                : "to read the value of step " + name(likely) + ", name its key with @Step(" + quote(key) + ")";
        return unavailable(site, key, step, available, fix);
    }

    public static Problem methodIsNotStep(Site site, String key, Element step, Map<String, TypeMirror> available) {
        return unavailable(site, key, step, available, "to read what the method of that name returns, put @Step on it");
    }

    public static Problem wholeInput(Site site, String key, Element step, Map<String, TypeMirror> available) {
        return unavailable(
                site, key, step, available, "the input record is no key; take the components that you need, by name");
    }

    public static Problem unknownInHelper(Site site, String key, ExecutableElement step, Map<String, TypeMirror> keys) {
        Map<String, TypeMirror> available = new LinkedHashMap<>();
        step.getParameters()
                .forEach(parameter -> available.put(parameter.getSimpleName().toString(), parameter.asType()));
        keys.forEach(available::putIfAbsent);
        return Tag.UNKNOWN_KEY.at(
                site,
                quote(key) + " is neither a parameter of step " + name(step) + " nor a key available to it",
                listing(available),
                suggestion(key, available.keySet(), "a helper reads both by name, so rename this parameter"));
    }

    public static Problem methodIsNotKey(Site site, Element method, String key) {
        return Tag.UNKNOWN_KEY.at(
                site,
                name(method) + " is the name of a step, not of its key",
                "that step defines the key " + quote(key),
                "did you mean " + quote(key) + "?");
    }

    public static Problem untypedRoot(Site site, String key) {
        return Tag.UNKNOWN_KEY.at(
                site,
                "the type of " + quote(key) + " is not known, so no path can start there",
                "in a @Nodes class a key has the type of the parameter that reads it",
                "add a parameter named " + quote(key) + ", or use a plain name in place of the path");
    }

    public static Problem keyBelow(Site site, String key, Element step, Element definer) {
        return Tag.KEY_BELOW.at(
                site,
                "key " + quote(key) + " is defined below step " + name(step) + ", by step " + name(definer),
                "steps run top to bottom",
                "move " + name(definer) + " above " + name(step));
    }

    public static Problem ownKey(Site site, String key, Element step) {
        return Tag.KEY_BELOW.at(
                site,
                "step " + name(step) + " reads " + quote(key) + ", the key that it defines itself",
                "read a key from above; in a loop, mark the parameter @Previous for the last value");
    }

    public static Problem duplicateKey(Site site, String key, @Nullable Element definer) {
        return Tag.DUPLICATE_KEY.at(
                site,
                "key " + quote(key) + " is defined twice",
                definer == null
                        ? "the input record has a component of that name"
                        : "step " + name(definer) + " defines it first",
                "give this step a key of its own with @Step(\"...\")");
    }

    public static Problem pairDiffers(Site site, String key, TypeMirror first, TypeMirror second) {
        return Tag.TYPE_MISMATCH.at(
                site,
                "the two steps that define " + quote(key) + " give it different types",
                "the first gives:  " + typeUnlike(first, second),
                "the second gives: " + typeUnlike(second, first),
                "give both the same type, or each a key of its own");
    }

    public static Problem unknownMember(
            Site site, String path, TypeMirror owner, String member, Collection<String> members) {
        return Tag.UNKNOWN_MEMBER.at(
                site,
                quote(path) + " (" + type(owner) + ") has no member " + quote(member) + " that can be read",
                "it has: " + list(members),
                suggestion(member, members, "name a record component, a getter or a field that this package can see"));
    }

    /** {@code what} names the value, such as {@code key "id"}. */
    public static Problem mismatch(Site site, String what, TypeMirror actual, TypeMirror declared) {
        return Tag.TYPE_MISMATCH.at(
                site,
                what + " does not fit parameter " + name(site.element()),
                "it is:    " + typeUnlike(actual, declared),
                "declared: " + typeUnlike(declared, actual),
                "declare the parameter as " + typeUnlike(actual, declared));
    }

    public static Problem absentKey(Site site, String key, String cause, TypeMirror optional, TypeMirror full) {
        return Tag.ABSENT_KEY.at(
                site,
                "key " + quote(key) + " may have no value",
                "its step has " + cause,
                "declare the parameter as " + type(optional) + " or " + type(full));
    }

    public static Problem absentRoot(Site site, String key, String cause) {
        return Tag.ABSENT_KEY.at(
                site,
                "key " + quote(key) + " may have no value, so items, from and paths cannot name it",
                "its step has " + cause,
                "add a step that reads it as an Optional and returns a value either way, and name that step's key");
    }

    public static Problem partialKey(Site site, String key, String cause, TypeMirror full) {
        return Tag.PARTIAL_KEY.at(
                site,
                "key " + quote(key) + " may be incomplete",
                "its step has " + cause,
                "read it with a parameter of type " + type(full) + ", which says how the step ended");
    }

    public static Problem voidKey(Site site, String key) {
        return Tag.VOID_KEY.at(
                site,
                "key " + quote(key) + " has no value to read",
                "its step, or that step's subflow, returns void",
                "return a value there, or stop reading the key");
    }

    public static Problem shadowedKey(Site site, String role) {
        return Tag.SHADOWED_KEY.at(
                site,
                "parameter " + name(site.element()) + " is named like a key, but receives " + role,
                "the first parameter always does, whatever its name",
                "rename it; to read the key as well, add a parameter after it");
    }

    public static Problem alwaysReadsValue(Site site, String key, Element step, TypeMirror full) {
        return Tag.ALWAYS_READS_VALUE.at(
                site,
                "step " + name(step) + " runs even after a failure, when " + quote(key) + " may have no value",
                "read it with a parameter of type " + type(full));
    }

    public static Problem unknownOutput(Site site, String key, Collection<String> keys) {
        return Tag.BAD_OUTPUT.at(
                site,
                "no step defines the key " + quote(key),
                "the steps define: " + list(keys),
                suggestion(key, keys, "name one of those, or leave output out to return the last step's value"));
    }

    private static Problem unavailable(
            Site site, String key, Element step, Map<String, TypeMirror> available, String fix) {
        return Tag.UNKNOWN_KEY.at(
                site,
                "no key " + quote(key) + " is available to step " + name(step),
                listing(available),
                suggestion(key, available.keySet(), fix));
    }

    private static String listing(Map<String, TypeMirror> available) {
        return "available here: "
                + list(available.entrySet().stream()
                        .map(entry -> entry.getKey() + " (" + type(entry.getValue()) + ")")
                        .toList());
    }
}
