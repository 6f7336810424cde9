package dev.stepwell.processor.diagnostic;

import static dev.stepwell.processor.diagnostic.Words.list;
import static dev.stepwell.processor.diagnostic.Words.name;
import static dev.stepwell.processor.diagnostic.Words.quote;
import static dev.stepwell.processor.diagnostic.Words.suggestion;
import static dev.stepwell.processor.diagnostic.Words.type;
import static dev.stepwell.processor.diagnostic.Words.typeUnlike;

import java.util.Collection;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** The catalogue of mistakes in declaring steps, helpers and their parameters. */
public final class MethodProblems {
    private MethodProblems() {}

    public static Problem privateMethod(Element method) {
        return Tag.BAD_METHOD.at(
                Site.of(method),
                name(method) + " is private, so the generated class cannot call it",
                "remove 'private'; package access is enough");
    }

    public static Problem genericMethod(Element method) {
        return Tag.BAD_METHOD.at(
                Site.of(method),
                name(method) + " has type parameters, but every key has one fixed type",
                "replace them with the types that this workflow uses");
    }

    public static Problem overloaded(Element method) {
        return Tag.BAD_METHOD.at(
                Site.of(method),
                "the class declares " + name(method) + " more than once",
                "steps and helpers are known by name alone",
                "rename one of the methods");
    }

    public static Problem inherited(Site site, ExecutableElement method) {
        return Tag.BAD_METHOD.at(
                site,
                name(method) + " is inherited from " + Words.owner(method),
                "steps and helpers must be declared in the workflow's own class",
                "override it here, with its annotations");
    }

    public static Problem throwsThrowable(Element method, TypeMirror thrown) {
        return Tag.BAD_METHOD.at(
                Site.of(method),
                name(method) + " throws " + type(thrown) + ", which is neither an Exception nor an Error",
                "declare Exception or a subclass of it");
    }

    public static Problem helperIsStep(Site site, Element method) {
        return Tag.BAD_METHOD.at(
                site,
                name(method) + " is a step, so it cannot be a helper too",
                "name a method without @Step; it can read that step's key");
    }

    /** {@code isKey} tells whether a key has the name that was given for the helper. */
    public static Problem unknownHelper(
            Site site, String helper, Element type, Collection<String> methods, boolean isKey) {
        String fix = isKey
                ? "that is a key; name a method, which can take the key as a parameter"
                : "declare it in this class";
        return Tag.UNKNOWN_HELPER.at(
                site,
                name(type) + " has no method " + quote(helper),
                "possible helpers: " + list(methods),
                suggestion(helper, methods, fix));
    }

    public static Problem returnsFullRead(Element step, TypeMirror type) {
        return Tag.BAD_RETURN.at(
                Site.of(step),
                "step " + name(step) + " returns " + type(type) + ", a type that says how a step ended",
                "a parameter of that type could mean either the value or the step",
                "return the value itself, or wrap it in a record");
    }

    public static Problem returnsFuture(ExecutableElement method) {
        return Tag.BAD_RETURN.at(
                Site.of(method),
                name(method) + " returns " + type(method.getReturnType())
                        + ", which is not awaited, so its failure would go unseen",
                "return a CompletableFuture or CompletionStage, or call get() in the method");
    }

    public static Problem narrowFallback(Element helper, VariableElement parameter) {
        return Tag.BAD_SUBJECT.at(
                Site.of(parameter),
                "the first parameter of fallback " + name(helper) + " receives any exception, not only "
                        + type(parameter.asType()),
                "declare it as Exception, and narrow the fallback with on = " + type(parameter.asType()) + ".class");
    }

    /** {@code role} says what the method is, such as {@code a condition}. */
    public static Problem wrongReturn(ExecutableElement method, String role, TypeMirror expected) {
        TypeMirror actual = method.getReturnType();
        return Tag.BAD_RETURN.at(
                Site.of(method),
                name(method) + " returns " + typeUnlike(actual, expected) + ", but " + role,
                "make it return " + typeUnlike(expected, actual));
    }

    public static Problem missingSubject(Element helper, String role, TypeMirror subject) {
        return Tag.BAD_SUBJECT.at(
                Site.of(helper),
                "helper " + name(helper) + " must take " + role + " first",
                "add a first parameter of type " + type(subject));
    }

    public static Problem wrongSubject(Element helper, VariableElement parameter, String role, TypeMirror subject) {
        TypeMirror declared = parameter.asType();
        return Tag.BAD_SUBJECT.at(
                Site.of(parameter),
                "the first parameter of helper " + name(helper) + " receives " + role,
                "it is:    " + typeUnlike(subject, declared),
                "declared: " + typeUnlike(declared, subject),
                "declare it as " + typeUnlike(subject, declared) + ", or add such a parameter before it");
    }

    public static Problem twoMarkers(Site site, String first, String second) {
        return Tag.BAD_PARAMETER.at(
                site,
                "parameter " + name(site.element()) + " has both " + first + " and " + second,
                "keep the one that says what it receives");
    }

    public static Problem outsideLoop(Site site, String marker, Element step) {
        return Tag.BAD_PARAMETER.at(
                site,
                marker + " needs a loop, and step " + name(step) + " has none",
                "add @Loop, @While or @Until to the step, or remove the parameter");
    }

    public static Problem previousOfVoid(Site site, Element step) {
        return Tag.BAD_PARAMETER.at(
                site,
                "step " + name(step) + " has no value, so there is no previous one",
                "return a value, or remove the parameter");
    }

    public static Problem previousWithoutFrom(Site site, TypeMirror optional) {
        return Tag.BAD_PARAMETER.at(
                site,
                "the first call has no previous value for parameter " + name(site.element()),
                "declare it as " + type(optional) + ", or name a key to start with in from = \"...\"");
    }

    public static Problem conditionReadsCall(Element parameter) {
        return Tag.BAD_PARAMETER.at(
                Site.of(parameter),
                "parameter " + name(parameter)
                        + " belongs to one call, but a when or unless condition runs before any call",
                "let the condition read only keys");
    }

    public static Problem strayPolicy(Site site, String annotation, boolean suitsUndo) {
        return Tag.STRAY_ANNOTATION.at(
                site,
                annotation + " has no effect on " + name(site.element()),
                suitsUndo ? "it belongs on a step or an undo" : "it belongs on a step",
                "add @Step if the method is meant to be a step, or remove " + annotation);
    }

    public static Problem strayMarker(Site site, String annotation, Element method) {
        return Tag.STRAY_ANNOTATION.at(
                site,
                annotation + " has no effect on " + name(site.element()),
                "it belongs on a parameter of a step or of its helpers",
                (method.getKind() == ElementKind.METHOD ? "add @Step to the method, or remove " : "remove ")
                        + annotation);
    }

    public static Problem strayDefault(Site site) {
        return Tag.STRAY_ANNOTATION.at(
                site,
                "@Retry has no effect on " + name(site.element()),
                "it belongs on a class with steps",
                "put @Step on a method, or remove @Retry");
    }
}
