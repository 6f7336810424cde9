package dev.stepwell.processor.diagnostic;

import dev.stepwell.dsl.internal.Spelling;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Puts names, types and users' text into messages, the same under every compiler. */
public final class Words {
    private static final int LONGEST_QUOTE = 80;
    private static final int LONGEST_LIST = 12;

    private Words() {}

    /** Returns a type as its user would write it, with simple names. */
    public static String type(TypeMirror type) {
        return type(type, false);
    }

    /** Returns a type, with qualified names if it would otherwise look like {@code other}. */
    static String typeUnlike(TypeMirror type, TypeMirror other) {
        return type(type, type(type).equals(type(other)));
    }

    /** Returns a declaration's name in single quotes. */
    public static String name(Element element) {
        return "'" + element.getSimpleName() + "'";
    }

    /** Returns the name of the class that declares a method, in single quotes. */
    static String owner(ExecutableElement method) {
        return name(Objects.requireNonNull(method.getEnclosingElement()));
    }

    /** Returns a user's text in double quotes, on one line and harmless to a terminal. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(LONGEST_QUOTE).forEach(point -> {
            boolean unseen = Character.isISOControl(point) || Character.getType(point) == Character.FORMAT;
            quoted.append(unseen ? String.format(Locale.ROOT, "\\u%04x", point) : Character.toString(point));
        });
        return quoted + (text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "...\"" : "\"");
    }

    /** Returns the first few entries, with commas between them. */
    static String list(Collection<String> entries) {
        String first = entries.stream().limit(LONGEST_LIST).collect(Collectors.joining(", "));
        int more = entries.size() - LONGEST_LIST;
        return entries.isEmpty() ? "none" : more > 0 ? first + " and " + more + " more" : first;
    }

    /** Returns a question that offers the candidate close to what was typed, or else {@code fix}. */
    static String suggestion(String typed, Collection<String> candidates, String fix) {
        return Spelling.nearMiss(typed, candidates)
                .map(near -> "did you mean " + quote(near) + "?")
                .orElse(fix);
    }

    private static String type(TypeMirror type, boolean qualified) {
        return switch (type.getKind()) {
            case DECLARED, ERROR -> declared((DeclaredType) type, qualified);
            case ARRAY -> type(((ArrayType) type).getComponentType(), qualified) + "[]";
            case WILDCARD -> wildcard((WildcardType) type, qualified);
            case TYPEVAR, INTERSECTION -> "?";
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
    }

    private static String declared(DeclaredType type, boolean qualified) {
        TypeElement element = (TypeElement) type.asElement();
        String name = (qualified ? element.getQualifiedName() : element.getSimpleName()).toString();
        return type.getTypeArguments().isEmpty()
                ? name
                : type.getTypeArguments().stream()
                        .map(argument -> type(argument, qualified))
                        .collect(Collectors.joining(", ", name + "<", ">"));
    }

    private static String wildcard(WildcardType type, boolean qualified) {
        if (type.getExtendsBound() != null) {
            return "? extends " + type(type.getExtendsBound(), qualified);
        }
        return type.getSuperBound() == null ? "?" : "? super " + type(type.getSuperBound(), qualified);
    }
}
