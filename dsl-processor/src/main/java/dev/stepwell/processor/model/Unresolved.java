package dev.stepwell.processor.model;

import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A workflow uses something that the compiler does not know yet. Another round may bring it. */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String missing;
    private final transient @Nullable Element user;

    /** Creates the signal for a missing type, given the declaration that names it. */
    public Unresolved(String missing, @Nullable Element user) {
        super(missing, null, false, false);
        this.missing = missing;
        this.user = user;
    }

    /** Returns the name of what is missing. */
    public String missing() {
        return missing;
    }

    /** Returns the declaration that names it, or null if its absence is reported elsewhere. */
    public @Nullable Element user() {
        return user;
    }
}
