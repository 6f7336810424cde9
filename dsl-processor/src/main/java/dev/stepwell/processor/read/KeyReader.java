package dev.stepwell.processor.read;

import dev.stepwell.dsl.Workflow;
import dev.stepwell.processor.diagnostic.KeyProblems;
import dev.stepwell.processor.diagnostic.Limit;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.diagnostic.Words;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyRead;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Use;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves the keys and paths that one step names. After a mistake it gives a read of a faulty key. */
final class KeyReader {

    private final Reading reading;
    private final TypeSystem types;
    private final Scope scope;
    private final ExecutableElement step;

    KeyReader(Reading reading, Scope scope, ExecutableElement step) {
        this.reading = reading;
        this.types = reading.types;
        this.scope = scope;
        this.step = step;
    }

    static boolean isName(String text) {
        return SourceVersion.isIdentifier(text) && text.codePoints().noneMatch(Character::isIdentifierIgnorable);
    }

    /** Returns whether the step can see a key of this name. */
    boolean isAvailable(String name) {
        return scope.find(name) != null;
    }

    /** Reads a key or path into a parameter, whose type says how. */
    KeyRead forParameter(Located<String> path, VariableElement parameter) {
        TypeMirror wanted = parameter.asType();
        Site site = Site.of(parameter);
        KeyRead read = resolve(path, wanted, false);
        if (read.key().faulty()) {
            return read;
        }
        KeyModel key = read.key();
        boolean direct = read.path().isEmpty();
        boolean full = direct && readsInFull(key, wanted);
        TypeMirror type = full ? key.full() : read.type();
        Problem problem = direct && !full ? whyNotPlain(key, wanted, site) : null;
        if (problem == null && !types.isAssignable(type, wanted) && types.isDenotable(wanted)) {
            problem = KeyProblems.mismatch(site, "key " + Words.quote(read.text()), type, wanted);
        }
        if (problem != null) {
            reading.report(problem);
            return faulty(key.name(), direct ? wanted : key.plain(), path.site());
        }
        if (!direct && !reading.mention(wanted, site)) {
            return faulty(key.name(), key.plain(), path.site());
        }
        // The parameter's spelling of the same type keeps the user's @Nullable.
        return new KeyRead(key, full, read.path(), types.isSame(type, wanted) ? wanted : type, wanted, path.site());
    }

    /** Reads a loop's {@code items}; {@code expected} is their type if the key turns out to be unknown. */
    KeyRead forItems(Located<String> path, TypeMirror expected) {
        KeyRead read = whole(resolve(path, expected, true), true);
        return new KeyRead(read.key(), false, read.path(), read.type(), types.of(Object.class), path.site());
    }

    /** Reads a loop's {@code from}, which stands in for a value of the step. */
    KeyRead forFrom(Located<String> path, TypeMirror value) {
        KeyRead read = whole(resolve(path, value, true), false);
        if (!read.key().faulty() && !types.isAssignable(read.type(), value)) {
            reading.report(PolicyProblems.fromMismatch(path.site(), read.text(), read.type(), value));
        }
        return read;
    }

    /** A subflow's value can be a full read of the child's own, and is then read plainly by that type. */
    private boolean readsInFull(KeyModel key, TypeMirror wanted) {
        return key.definer() != null
                && types.isFullRead(wanted)
                && (types.isAssignable(key.full(), wanted) || !types.isAssignable(key.plain(), wanted));
    }

    private KeyRead resolve(Located<String> path, TypeMirror wanted, boolean forLoop) {
        Site site = path.site();
        List<String> names =
                Stream.of(path.value().split("\\.", -1)).map(String::strip).toList();
        if (!names.stream().allMatch(KeyReader::isName)) {
            reading.report(KeyProblems.badPath(site, path.value()));
            return faulty("key", wanted, site);
        }
        Optional<Problem> tooLong = Limit.PATH.check(site, names.size() - 1);
        if (tooLong.isPresent()) {
            reading.report(tooLong.get());
            return faulty("key", wanted, site);
        }
        String root = names.get(0);
        if (reading.nodesOnly() && names.size() == 1 && !isAvailable(root)) {
            scope.define(KeyModel.input(root, wanted));
        }
        TypeMirror ofRoot = names.size() == 1 && !forLoop ? wanted : null;
        KeyModel key = scope.find(root);
        if (key == null) {
            new MissingKeys(reading, scope, step).report(root, site, ofRoot);
        }
        if (key == null || key.faulty() || !reading.mention(types.require(key.plain(), userOf(key)), site)) {
            return faulty(root, ofRoot != null ? ofRoot : types.of(Object.class), site);
        }
        KeyRead read = new KeyRead(key, false, List.of(), key.plain(), wanted, site);
        for (String name : names.subList(1, names.size())) {
            read = read.path().isEmpty() ? whole(read, false) : read;
            read = read.key().faulty() ? read : follow(read, name);
        }
        return read;
    }

    private KeyRead follow(KeyRead read, String name) {
        Members members = new Members(reading, read.type());
        Element member = members.find(name);
        if (member == null) {
            reading.report(KeyProblems.unknownMember(read.site(), read.text(), read.type(), name, members.names()));
            return faulty(read);
        }
        if (!reading.mention(members.owner(), read.site())) {
            return faulty(read);
        }
        reading.mention(member);
        List<KeyRead.Member> path = Stream.concat(read.path().stream(), Stream.of(new KeyRead.Member(name, member)))
                .toList();
        return new KeyRead(
                read.key(), false, path, types.require(members.typeOf(member), member), read.wanted(), read.site());
    }

    /** Refuses a key that may lack its full value; a loop's successes are enough if {@code successes} says so. */
    private KeyRead whole(KeyRead read, boolean successes) {
        KeyModel key = read.key();
        if (key.faulty()) {
            return read;
        }
        if (key.absentBy() != null) {
            reading.report(KeyProblems.absentRoot(read.site(), key.name(), key.absentBy()));
        } else if (key.partialBy() != null && !(successes && key.shape() == KeyModel.Shape.LOOP)) {
            reading.report(KeyProblems.partialKey(read.site(), key.name(), key.partialBy(), key.full()));
        } else if (key.isVoid()) {
            reading.report(KeyProblems.voidKey(read.site(), key.name()));
        } else {
            return read;
        }
        return faulty(read);
    }

    private @Nullable Problem whyNotPlain(KeyModel key, TypeMirror wanted, Site site) {
        if (key.partialBy() != null) {
            return KeyProblems.partialKey(site, key.name(), key.partialBy(), key.full());
        }
        if (key.absentBy() != null && !types.is(wanted, Optional.class)) {
            return KeyProblems.absentKey(site, key.name(), key.absentBy(), key.plain(), key.full());
        }
        return key.isVoid() && !types.is(wanted, Void.class) ? KeyProblems.voidKey(site, key.name()) : null;
    }

    /** Returns the declaration that gives a key its type. */
    private Element userOf(KeyModel key) {
        Use workflow = reading.annotations.find(Workflow.class);
        return key.definer() == null && workflow != null && workflow.type("input") instanceof DeclaredType input
                ? input.asElement()
                : step;
    }

    private KeyRead faulty(KeyRead read) {
        return faulty(read.key().name(), read.key().present(), read.site());
    }

    private KeyRead faulty(String name, TypeMirror expected, Site site) {
        TypeMirror type = reading.nameable(expected, site);
        return new KeyRead(KeyModel.input(name, type).asFaulty(), false, List.of(), type, type, site);
    }
}
