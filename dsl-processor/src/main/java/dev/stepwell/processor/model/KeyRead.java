package dev.stepwell.processor.model;

import dev.stepwell.processor.diagnostic.Site;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/**
 * A key, or a path from it, as a parameter, {@code items} or {@code from} reads it.
 *
 * @param full whether it is the key's full read
 * @param path the members that follow the key
 */
public record KeyRead(KeyModel key, boolean full, List<Member> path, TypeMirror type, TypeMirror wanted, Site site)
        implements Source {

    /** One name in a path, and the getter or field that it stands for. */
    public record Member(String name, Element element) {}

    /** Returns the key and its path with dots between them. */
    public String text() {
        return text(path.size());
    }

    /** Returns the key and the first so many members of its path. */
    public String text(int members) {
        StringBuilder text = new StringBuilder(key.name());
        path.subList(0, members).forEach(member -> text.append('.').append(member.name()));
        return text.toString();
    }

    /** Returns what tells this read's value apart from that of other reads. */
    public String identity() {
        return rootIdentity() + text().substring(key.name().length()) + (canFail() ? " as " + wanted : "");
    }

    /** Returns the identity of a read of just the key that this one starts from. */
    public String rootIdentity() {
        return key.name() + (full ? " in full" : "");
    }

    /** Returns whether reading can fail, in a getter or on a null. */
    public boolean canFail() {
        return !path.isEmpty() || unboxes();
    }
}
